/* Chooses what a design is tried against, for the builder and the test flight alike. */
#pragma once

#include "client/screens/common/ship_picker.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    TrialSetup setup; /* which becomes the player's once it is accepted */
    ListPlace place;
    ShipPicker picker;
    char opponent_name[DESIGN_NAME_SIZE];
} TrialDialog;

/* The setup's opponent for that design. If it cannot be read this is false, and gives the
 * all-rounder. */
bool trial_opponent(const TrialSetup *setup, const Design *own, Design *opponent, Error *error);

void trial_dialog_open(TrialDialog *dialog, const Shell *shell, const Design *own);
void trial_dialog_free(TrialDialog *dialog);

/* True as it closes, if it has put its setup in the shell's preferences. */
bool trial_dialog_frame(TrialDialog *dialog, Shell *shell, const Design *own);
