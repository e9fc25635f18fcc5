/* The top of the server's leaderboard, and the player's own row. */
#pragma once

#include "client/screens/common/shell.h"
#include "protocol/messages/leaderboard.h"

/* False once it is closed. */
bool leaderboard_dialog_frame(Shell *shell, const Leaderboard *board);
