/* An operator's commands, wherever they were typed. */
#pragma once

#include <uv.h>

#include "protocol/hub/invite.h"
#include "server/core/control.h"
#include "server/hosting/bans.h"
#include "server/hosting/settings.h"
#include "server/record/recorder.h"

typedef struct {
    Ban ban;
    bool lifts;
} BanChange;

/* What the commands act on. */
typedef struct {
    Server *server;
    Recorder *recorder;
    HostSettings *settings; /* those in force; a reload replaces them */
    int argc;               /* where they came from */
    char **argv;
    FilePath data_folder;
    BanList bans;
    LIST_OF(BanChange) unsaved; /* laid over the file each time it is read, until a save works */
    bool stop_requested;

    Address address; /* that it is bound to */
    Fingerprint fingerprint;
    char invite[INVITE_SIZE]; /* by the hub or to the mapped port; or empty */

    /* Held by whichever thread is using the match. NULL where there is only one. */
    uv_mutex_t *lock;
} Admin;

/* Frees the settings and the bans. */
void admin_free(Admin *admin);

/* Whether the command may wait for a disk. Run those off the tick's thread, one at a time. */
bool admin_is_slow(const char *line);

/* Writes the reply, which is an explanation if it returns false. It takes the lock. */
bool admin_execute(Admin *admin, const char *line, FILE *reply);

void admin_print_commands(FILE *out);

/* A slow command gives the lock up between these, so that ticks go on while it works. It may still
 * use the bans, which only slow commands change. */
void admin_release(Admin *admin);
void admin_acquire(Admin *admin);

/* Call these two without the lock. Each reads bans.ini and lays the unsaved changes over it, so
 * that they hold even after an error. */
bool admin_load_bans(Admin *admin, Error *error);
bool admin_save_bans(Admin *admin, Error *error);

/* As a ServerDef's admit. */
bool admin_admits(void *context, const uint8_t key[PUBLIC_KEY_SIZE], Address address, Error *why);

/* The commands on players, for admin.c's table. Each is given the rest of its line. */
typedef bool AdminCommand(Admin *admin, const char *arguments, FILE *reply, Error *error);
AdminCommand admin_players, admin_kick, admin_ban, admin_bans, admin_unban;

/* Takes one person's number or name off the line. */
bool admin_take_person(const Admin *admin, const char **line, PlayerReport *found, Error *error);

/* The rest of a line. */
bool admin_take_reason(const char *line, char reason[BAN_REASON_SIZE], Error *error);

/* Removes everyone whom the bans now cover. */
void admin_enforce_bans(Admin *admin);
