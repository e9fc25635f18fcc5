/* The main loop of a headless program: work at absolute deadlines, until it says that it is done.
 */
#pragma once

#include <stdbool.h>

#define LOOP_DONE (-1.0)

/* Returns when to be called next, or LOOP_DONE. Times are seconds since the loop began.
 * `interrupted` is true once a stop has been requested (signals.h). */
typedef double LoopWork(void *context, double now_s, bool interrupted);

/* On libuv's default loop. It returns once the work is done and every other handle is closed. */
void loop_run(LoopWork *work, void *context);
