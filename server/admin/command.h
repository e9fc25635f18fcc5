/* Writing a command. Each topic_NAME.c has the rows of a few related commands, and the hooks and
 * state that they need. It is declared below, and listed in admin.c. */
#pragma once

#include "server/admin/admin.h"
#include "server/admin/words.h"

/* One use of a command. It gives its answer both ways, and the caller gets the one that they asked
 * for. In chat each line of the text is a notice, and only the first dozen are sent. */
typedef struct {
    Admin *admin;
    AdminCaller caller;
    const char *arguments; /* the rest of the line */
    FILE *text;
    json_t *fields;    /* NULL if they asked for text */
    size_t item_bytes; /* on the line that admin_reply_item is filling */
} AdminCall;

typedef struct {
    const char *name;
    const char *arguments; /* empty if it takes none */
    const char *help;
    bool (*run)(AdminCall *call, Error *error);
    Rank rank; /* the least that may give it */

    bool only_looks;  /* so it is not logged, and in JSON its fields say it all */
    bool logs_itself; /* with admin_log, or not at all: its arguments are secret, or private */
    bool slow;        /* it may wait for a disk, between admin_release and admin_acquire */
    bool only_chat;   /* it has no meaning without a player */
    bool speaks;      /* it puts a player's words before others, so the muted may not give it */
} AdminCommand;

/* Any hook may be NULL. */
typedef struct {
    const AdminCommand *commands;
    size_t command_count;
    size_t state_size; /* bytes of admin_state, which start as zeros */

    /* Without the lock, and only if there is a data folder: at the start, before there is a server,
     * and in a reload. The second retries what could not be written, then and at the end. */
    bool (*load)(Admin *admin, Error *error);
    bool (*save)(Admin *admin, Error *error);

    /* With the lock, between ticks. */
    void (*attached)(Admin *admin);
    void (*reloaded)(Admin *admin);
    void (*after_tick)(Admin *admin);

    /* During a tick, as in ServerHooks. */
    Reason (*admit)(Admin *admin, const Applicant *applicant, Error *why);
    Reason (*find_room)(Admin *admin, const Applicant *applicant, Error *why);
    void (*arrived)(Admin *admin, const PlayerReport *player);
    void (*left)(Admin *admin, const PlayerReport *player);

    void (*close)(Admin *admin); /* frees what its state holds, whether or not it was attached */
} AdminTopic;

extern const AdminTopic BANS_TOPIC;
extern const AdminTopic DOOR_TOPIC;
extern const AdminTopic CHAT_TOPIC;
extern const AdminTopic FILES_TOPIC;
extern const AdminTopic HELP_TOPIC;
extern const AdminTopic KICKS_TOPIC;
extern const AdminTopic LADDER_TOPIC;
extern const AdminTopic MATCH_TOPIC;
extern const AdminTopic MUTES_TOPIC;
extern const AdminTopic PLAYERS_TOPIC;
extern const AdminTopic RECENT_TOPIC;
extern const AdminTopic SETTINGS_TOPIC;
extern const AdminTopic STAFF_TOPIC;
extern const AdminTopic STATUS_TOPIC;
extern const AdminTopic VOTES_TOPIC;

void *admin_state(const Admin *admin, const AdminTopic *topic);

/* Every topic's commands in turn, and then NULL. */
const AdminCommand *admin_command_at(size_t index);
bool admin_may_give(const AdminCaller *caller, const AdminCommand *command);

/* By its name, in any case. NULL, with a suggestion, if there is none. */
const AdminCommand *admin_find_command(const AdminCaller *caller, const char *name, Error *error);

/* Calls every topic's `reloaded`. */
void admin_note_reload(Admin *admin);

static inline bool admin_has_folder(const Admin *admin)
{
    return admin->data_folder.text[0] != '\0';
}

static inline bool admin_call_is_chat(const AdminCall *call)
{
    return call->caller.player.number != 0;
}

/* Takes over the object of fields. */
void admin_reply_add(AdminCall *call, json_t *fields);

/* Adds to a list that has commas between its items, and as many to a line as a notice holds. The
 * list ends the reply. */
void admin_reply_item(AdminCall *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line whose fields say who the caller is, and then `more`, which it takes over and which may be
 * NULL. */
void admin_log(const AdminCall *call, const char *event, json_t *more, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The line that a command gets unless it `logs_itself`. */
void admin_log_command(const AdminCall *call, const char *name, const char *arguments);
