/* The player's totals, bests and records. */
#pragma once

#include "client/screens/common/shell.h"

/* Returns whether it stays open. */
bool records_dialog_frame(Shell *shell);
