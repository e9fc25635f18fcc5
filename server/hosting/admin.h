/* An operator's commands, wherever they were typed. */
#pragma once

#include "server/core/control.h"
#include "server/hosting/bans.h"
#include "server/hosting/settings.h"
#include "server/record/recorder.h"

/* What the commands act on. */
typedef struct {
    Server *server;
    Recorder *recorder;
    HostSettings *settings; /* those in force; a reload replaces them */
    int argc;               /* where they came from */
    char **argv;
    FilePath data_folder;
    BanList bans;
    bool stop_requested;
} Admin;

/* Writes the reply, which is an explanation if it returns false. */
bool admin_execute(Admin *admin, const char *line, FILE *reply);

void admin_print_commands(FILE *out);

bool admin_load_bans(Admin *admin, Error *error);

/* As a ServerDef's admit. */
bool admin_admits(void *context, const uint8_t key[PUBLIC_KEY_SIZE], uint64_t origin, Error *why);

/* The commands on players, for admin.c's table. Each is given the rest of its line. */
typedef bool AdminCommand(Admin *admin, const char *arguments, FILE *reply, Error *error);
AdminCommand admin_players, admin_kick, admin_ban, admin_bans, admin_unban;

/* Removes everyone whom the bans now cover. */
void admin_enforce_bans(Admin *admin);
