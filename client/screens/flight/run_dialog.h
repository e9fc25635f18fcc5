/* The controls of whoever runs the match. Each sends the command that they could have typed. */
#pragma once

#include "client/core/client.h"
#include "client/ui/form.h"

typedef struct {
    int mode;                /* a Mode */
    int ship_class;          /* a ShipClass, or CLASS_COUNT for a limit that is no class's */
    uint32_t minutes, score; /* 0 for no limit */
    bool ready_up;
} NextRound;

/* Zeroed is closed. */
typedef struct {
    bool open;
    int selected;
    bool sets_up; /* the next round */
    ListPlace place;
    NextRound was, is;
} RunDialog;

/* True once something has been done that the player will want to see, with the menu closed. */
bool run_dialog_frame(RunDialog *dialog, Ui *ui, Client *client);
