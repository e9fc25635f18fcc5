/* The main loop of a headless program: work at absolute deadlines, until it says that it is done.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LOOP_DONE (-1.0)

/* Returns when to be called next, or LOOP_DONE. Times are seconds since the loop began.
 * `interrupted` is true once a stop has been requested (signals.h). */
typedef double LoopWork(void *context, double now_s, bool interrupted);

/* On libuv's default loop. It returns once the work is done and every other handle is closed. */
void loop_run(LoopWork *work, void *context);

/* From within the work: has it called early, this once, if something arrives on the socket. That is
 * a uv_os_sock_t, and the same at every call. False if the system cannot. */
bool loop_wake_for(intptr_t socket);
