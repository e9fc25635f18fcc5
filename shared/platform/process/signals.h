/* Requests from outside, kept as flags for a main loop to look at. A request to stop is SIGINT or
 * SIGTERM; on Windows it is Ctrl+C, Ctrl+Break or the closing of the console. */
#pragma once

#include <stdbool.h>

/* From now on, a request to stop is only noted. */
void signals_catch_stop(void);
bool signals_stop_requested(void);

/* Until they are caught again, requests to stop end the process at once with success: for a
 * start-up that may be long, and has nothing to undo. */
void signals_exit_on_stop(void);

/* SIGHUP, which Windows does not have. The second is true once for each. */
void signals_catch_reload(void);
bool signals_take_reload(void);

/* A closed pipe, a file at its size limit or a lost terminal is then an error, not the end. */
void signals_ignore_mishaps(void);
