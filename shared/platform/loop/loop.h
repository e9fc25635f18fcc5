/* The main loop of a headless program: work at absolute deadlines, until it says that it is done.
 */
#pragma once

#include <stdbool.h>

#define LOOP_DONE (-1.0)

/* Returns when to be called next, or LOOP_DONE. Times are seconds since the loop began.
 * `interrupted` is true once SIGINT or SIGTERM has come. */
typedef double LoopWork(void *context, double now_s, bool interrupted);

/* On libuv's default loop. It returns once the work is done and every other handle is closed. */
void loop_run(LoopWork *work, void *context);

/* Keeps SIGINT and SIGTERM waiting until the loop runs, so that one during start-up is a clean
 * stop too. Call it before starting any thread. */
void loop_hold_signals(void);

/* Until they are held again, they end the process at once with success: for a start-up that may be
 * long, and has nothing to undo. */
void loop_exit_on_signals(void);

/* Call first in main. If standard input, output or error is closed, a socket would take its number
 * and be written to, or make libuv abort. */
void loop_reserve_standard_descriptors(void);
