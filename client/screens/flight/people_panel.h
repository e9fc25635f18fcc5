/* Everyone in a match, and what the player may do about them. Each choice sends a chat command. */
#pragma once

#include "client/screens/flight/command_dialog.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    TextField search;
    ListPlace place;
    uint32_t selected_number; /* kept as others come and go; 0 if the row is not a person's */

    Person chosen; /* whose menu is open; number 0 for nobody's */
    int chosen_option;
    CommandDialog dialog;
} PeoplePanel;

void people_panel_open(PeoplePanel *panel);

/* Returns a seat whose ship the player asks to see, or NO_SEAT. */
SeatId people_panel_frame(PeoplePanel *panel, Ui *ui, Client *client);
