/* The modes to choose from, with the goal of the chosen one and the player's records in it. */
#pragma once

#include "client/screens/common/shell.h"

/* It changes the mode in the shell's preferences. */
void mode_card_frame(Shell *shell, Rect area);
