/* The commands that run a match, wherever they were typed: a terminal, the admin socket or chat.
 *
 *     Admin *admin = admin_create(&def);
 *     if (admin_load(admin, &error)) {
 *         admin_attach_host(admin, host);
 *         ... advance the host, between admin_acquire and admin_release ...
 *     }
 *     admin_destroy(admin);     and only then destroy the host
 *
 * Commands run after a tick. command.h tells how to write one.
 */
#pragma once

#include <uv.h>

#include "server/admin/access_list.h"
#include "server/admin/settings.h"
#include "server/core/control.h"
#include "server/host/host.h"
#include "server/ladder/ladder.h"

/* Before a command, it asks for the reply as one line of JSON. */
#define ADMIN_JSON_FLAG "--json"

typedef struct {
    HostSettings *settings;      /* taken over */
    int argc;                    /* where they came from, for a reload */
    char **argv;                 /* NULL if they cannot be read again */
    const FilePath *data_folder; /* copied; NULL keeps nothing */

    /* Slow commands get a thread, and the match a lock. Otherwise they run where the others do,
     * which suits only a match that nobody else plays, and tests. */
    bool threaded;
} AdminDef;

typedef struct {
    AccessEntry entry;
    bool removes;
} AccessChange;

/* Only slow commands change it, through kept_lists.h. */
typedef struct {
    AccessList list;
    LIST_OF(AccessChange) unsaved; /* laid over the file each time it is read, until a save works */
} KeptList;

typedef struct AdminQueue AdminQueue;

/* What the commands act on. */
typedef struct {
    Server *server; /* NULL until it is attached */
    Recorder *recorder;
    const Host *host;       /* NULL if it was attached to a bare server */
    Ladder *ladder;         /* NULL unless the program that keeps one sets it */
    HostSettings *settings; /* those in force; a reload replaces them */
    int argc;
    char **argv;
    FilePath data_folder;
    KeptList lists[ACCESS_KIND_COUNT];
    bool stop_requested;

    /* Whoever hosts from the game's menu is an admin, above the others. */
    bool has_owner;
    uint8_t owner[PUBLIC_KEY_SIZE];

    void **states; /* each topic's */
    AdminQueue *queue;
    bool threaded;
    uv_mutex_t lock; /* held by whichever thread is using the match */
} Admin;

/* Who gives a command. */
typedef struct {
    Rank rank;
    PlayerReport player; /* as they were then; zeroed for the console */
} AdminCaller;

extern const AdminCaller ADMIN_CONSOLE;

Admin *admin_create(const AdminDef *def);

/* Finishes the commands that wait, and saves what is unsaved. Call it without the lock. */
void admin_destroy(Admin *admin);

/* Read and write the files in the data folder. Call them without the lock. */
bool admin_load(Admin *admin, Error *error);
bool admin_save(Admin *admin, Error *error);

/* Takes over the server's hooks. */
void admin_attach(Admin *admin, Server *server, Recorder *recorder);
void admin_attach_host(Admin *admin, Host *host);

void admin_set_owner(Admin *admin, const Identity *owner);

/* A slow command gives the lock up between these, so that ticks go on while it works. It may still
 * use whatever only slow commands change. */
void admin_release(Admin *admin);
void admin_acquire(Admin *admin);

/* Called once, on the tick's thread. The reply is an explanation if the command was not done, and
 * is the callee's to free. */
typedef void AdminAnswer(void *context, const AdminCaller *caller, bool done, char *reply);

/* Call it on the tick's thread. The command runs after a tick, and a slow one in its turn. A
 * refusal for lack of room is answered at once. */
void admin_submit(Admin *admin, const AdminCaller *caller, const char *line, AdminAnswer *answer,
                  void *context);

/* Runs it now, however slow, and writes the reply. Call it with the lock, between ticks. */
bool admin_execute(Admin *admin, const AdminCaller *caller, const char *line, FILE *out);

/* Whether the command may wait for a disk. */
bool admin_is_slow(const char *line);

/* The console's, one to a line. */
void admin_print_commands(FILE *out);
