#include "server/admin/host_thread.h"

#include <stdatomic.h>

#include "shared/platform/loop/clock.h"

struct HostThread {
    Host *host;
    Admin *admin;
    uv_thread_t id;
    atomic_bool stop_requested;
};

static void run(void *context)
{
    HostThread *thread = context;
    Host *host = thread->host;
    while (!host_has_finished(host, clock_s())) {
        admin_acquire(thread->admin);
        if ((thread->stop_requested || thread->admin->stop_requested) && !host->stopping) {
            host_stop(host, clock_s());
        }
        const double next_s = host_advance(host, clock_s());
        admin_release(thread->admin);
        clock_sleep_until(next_s);
    }
}

HostThread *host_thread_start(Host *host, Admin *admin)
{
    HostThread *thread = memory_allocate(1, sizeof *thread);
    thread->host = host;
    thread->admin = admin;
    if (uv_thread_create(&thread->id, run, thread) != 0) {
        abort();
    }
    return thread;
}

void host_thread_stop(HostThread *thread)
{
    thread->stop_requested = true;
    uv_thread_join(&thread->id);
    free(thread);
}
