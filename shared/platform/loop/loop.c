#include "shared/platform/loop/loop.h"

#include <math.h>
#include <uv.h>

#include "shared/platform/process/signals.h"

typedef struct {
    uv_timer_t timer;
    uint64_t start_ns;
    LoopWork *work;
    void *context;
    uv_poll_t alarm;
    bool has_alarm;
} Loop;

static double elapsed_s(const Loop *loop)
{
    return (double)(uv_hrtime() - loop->start_ns) / 1e9;
}

static void on_timer(uv_timer_t *timer)
{
    Loop *loop = timer->data;
    if (loop->has_alarm) {
        uv_poll_stop(&loop->alarm);
    }
    const double next_s = loop->work(loop->context, elapsed_s(loop), signals_stop_requested());
    if (next_s == LOOP_DONE) {
        uv_close((uv_handle_t *)&loop->timer, NULL);
        if (loop->has_alarm) {
            uv_close((uv_handle_t *)&loop->alarm, NULL);
        }
        return;
    }
    /* Timers count whole milliseconds, so a repeating one would run at 62 Hz; and one of 0 ms would
     * keep the sockets from being read. */
    uv_update_time(timer->loop);
    const double wait_ms = ceil((next_s - elapsed_s(loop)) * 1000);
    uv_timer_start(timer, on_timer, wait_ms > 1 ? (uint64_t)wait_ms : 1, 0);
}

static void on_alarm(uv_poll_t *alarm, int status, int events)
{
    (void)status, (void)events;
    Loop *loop = alarm->loop->data;
    on_timer(&loop->timer);
}

bool loop_wake_for(intptr_t socket)
{
    Loop *loop = uv_default_loop()->data;
    loop->has_alarm = loop->has_alarm || uv_poll_init_socket(loop->timer.loop, &loop->alarm,
                                                             (uv_os_sock_t)socket) == 0;
    return loop->has_alarm && uv_poll_start(&loop->alarm, UV_READABLE, on_alarm) == 0;
}

void loop_run(LoopWork *work, void *context)
{
    Loop loop = {.work = work, .context = context, .start_ns = uv_hrtime()};
    uv_loop_t *uv = uv_default_loop();
    uv->data = loop.timer.data = &loop;
    uv_timer_init(uv, &loop.timer);
    signals_catch_stop();
    uv_timer_start(&loop.timer, on_timer, 0, 0);
    uv_run(uv, UV_RUN_DEFAULT);
    uv->data = NULL;
    uv_loop_close(uv);
}
