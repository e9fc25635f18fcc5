/* The program's surroundings: its standard streams, and its terminal if it has one. */
#pragma once

#include "shared/base/error.h"

/* Call first in main. After it the three standard streams are open, and carry UTF-8 unchanged;
 * sockets work; and a sleep is good to a millisecond. */
void program_start(void);

/* Whether reading a terminal on standard input is safe. A job in the background would be stopped.
 */
bool program_is_in_foreground(void);

/* Shows the failure in a message box if standard error leads nowhere, as after a double click on
 * Windows. It returns once the box is closed. */
void program_alert(const char *title, const Error *error);

/* Opens an absolute path in the desktop's file manager, with no shell, and does not wait. */
bool program_show_folder(const char *path, Error *error);

/* For a console program's main to return. After a failure it holds, for a key or a minute, a
 * console that would close with the program, as after a double click on Windows. */
int program_finish(int exit_status);
