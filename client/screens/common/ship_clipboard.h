/* Ship codes to and from the system's clipboard, by the same keys on every screen. */
#pragma once

#include "client/screens/common/shell.h"

/* Ctrl+Shift+C and Ctrl+Shift+V. */
bool ship_copy_pressed(const Input *input);
bool ship_paste_pressed(const Input *input);

void ship_copy(Shell *shell, const Design *design);

/* Reads what was pasted in this frame. The error is a sentence. */
bool ship_paste(const Input *input, Design *design, Error *error);
