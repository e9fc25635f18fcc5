/* The line in which a player types to the others or to the server, under all that has been said. */
#pragma once

#include "client/core/client.h"
#include "client/ui/backlog.h"
#include "client/ui/text_field.h"

enum {
    RECALLED_LINES = 32
};

/* Zeroed is closed. */
typedef struct {
    bool open;
    bool to_team;
    TextField field;
    Backlog backlog;
    bool awaits_reply;    /* to a command, so the box grows to hold it */
    uint64_t reply_start; /* the backlog's count when that was sent */

    char sent[RECALLED_LINES][CHAT_SIZE]; /* newest first */
    int sent_count;
    int recalled;          /* how far back in those the field is; 0 for the draft */
    char draft[CHAT_SIZE]; /* what was being typed before that */
} ChatBox;

/* Keeps chat and notices, and skips other events. */
void chat_box_hear(ChatBox *box, const Ui *ui, const ClientEvent *event);

/* Opens it if one of its keys is pressed. */
void chat_box_obey_keys(ChatBox *box, const Ui *ui, const Client *client);

/* While it is open. */
void chat_box_frame(ChatBox *box, Ui *ui, Client *client);
