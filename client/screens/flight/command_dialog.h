/* Asks for the details of a vote or of a moderator's act, and whether to go ahead. */
#pragma once

#include "client/core/client.h"
#include "client/ui/form.h"

typedef enum {
    ASK_VOTE_MODE,
    ASK_VOTE_NEXT,
    ASK_VOTE_KICK,
    ASK_MUTE,
    ASK_KICK,
    ASK_BAN,
    ASK_COUNT
} Ask;

/* Zeroed is closed. */
typedef struct {
    bool open;
    Ask ask;
    Person subject;
    int choice; /* of the modes or the durations */
    TextField reason;
    bool covers_address;
    ListPlace place;
} CommandDialog;

/* The subject is NULL for a vote on the match. */
void command_dialog_open(CommandDialog *dialog, Ask ask, const Person *subject);

/* Returns whether it has just sent its command. */
bool command_dialog_frame(CommandDialog *dialog, Ui *ui, Client *client);
