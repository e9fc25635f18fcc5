/* Runs a host on a thread of its own, so that the rest of the program, such as a window and its
 * frame rate, does not touch the match. */
#pragma once

#include "server/admin/admin.h"

typedef struct HostThread HostThread;

/* The host and its admin are the thread's alone until it is stopped. */
HostThread *host_thread_start(Host *host, Admin *admin);

/* Stops the host, waits for its farewell, and frees the thread. The host is then the caller's. */
void host_thread_stop(HostThread *thread);
