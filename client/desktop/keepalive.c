#include "client/desktop/keepalive.h"

#include "shared/platform/loop/clock.h"

#define STALL_S 0.5 /* a slower frame than anyone plays at, and far short of a time-out */

static void run(void *context)
{
    KeepAlive *keepalive = context;
    uv_mutex_lock(&keepalive->mutex);
    while (!keepalive->stopping) {
        const double now_s = clock_s();
        const double patience_s = keepalive->frame_ended_s + STALL_S - now_s;
        if (patience_s <= 0) {
            screens_keep_alive(keepalive->screens, now_s);
        }
        uv_cond_timedwait(&keepalive->stop_signal, &keepalive->mutex,
                          (uint64_t)(1e9 * scalar_max(patience_s, TICK_SECONDS)));
    }
    uv_mutex_unlock(&keepalive->mutex);
}

void keepalive_start(KeepAlive *keepalive, Screens *screens)
{
    *keepalive = (KeepAlive){.screens = screens, .frame_ended_s = clock_s()};
    if (uv_mutex_init(&keepalive->mutex) != 0 || uv_cond_init(&keepalive->stop_signal) != 0 ||
        uv_thread_create(&keepalive->thread, run, keepalive) != 0) {
        abort();
    }
}

void keepalive_stop(KeepAlive *keepalive)
{
    uv_mutex_lock(&keepalive->mutex);
    keepalive->stopping = true;
    uv_cond_signal(&keepalive->stop_signal);
    uv_mutex_unlock(&keepalive->mutex);
    uv_thread_join(&keepalive->thread);
    uv_cond_destroy(&keepalive->stop_signal);
    uv_mutex_destroy(&keepalive->mutex);
}

double keepalive_begin_frame(KeepAlive *keepalive)
{
    uv_mutex_lock(&keepalive->mutex);
    return clock_s();
}

void keepalive_end_frame(KeepAlive *keepalive)
{
    keepalive->frame_ended_s = clock_s();
    uv_mutex_unlock(&keepalive->mutex);
}
