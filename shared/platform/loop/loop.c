#include "shared/platform/loop/loop.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <uv.h>

typedef struct {
    uv_timer_t timer;
    uv_signal_t interrupt, terminate;
    uint64_t start_ns;
    bool interrupted;
    LoopWork *work;
    void *context;
} Loop;

static double elapsed_s(const Loop *loop)
{
    return (double)(uv_hrtime() - loop->start_ns) / 1e9;
}

static void mask_stop_signals(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(how, &signals, NULL);
}

void loop_hold_signals(void)
{
    mask_stop_signals(SIG_BLOCK);
}

static void exit_at_once(int number)
{
    (void)number;
    _Exit(EXIT_SUCCESS);
}

static void handle_stop_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void loop_exit_on_signals(void)
{
    handle_stop_signals(exit_at_once);
    mask_stop_signals(SIG_UNBLOCK);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    ((Loop *)handle->data)->interrupted = true;
}

static void on_timer(uv_timer_t *timer)
{
    Loop *loop = timer->data;
    const double next_s = loop->work(loop->context, elapsed_s(loop), loop->interrupted);
    if (next_s == LOOP_DONE) {
        mask_stop_signals(SIG_BLOCK); /* a second one must not cut the clean-up short */
        uv_close((uv_handle_t *)&loop->timer, NULL);
        uv_close((uv_handle_t *)&loop->interrupt, NULL);
        uv_close((uv_handle_t *)&loop->terminate, NULL);
        handle_stop_signals(SIG_IGN); /* nor through a thread that began since */
        return;
    }
    /* Timers count whole milliseconds, so a repeating one would run at 62 Hz; and one of 0 ms would
     * keep signals from being seen. */
    uv_update_time(timer->loop);
    const double wait_ms = ceil((next_s - elapsed_s(loop)) * 1000);
    uv_timer_start(timer, on_timer, wait_ms > 1 ? (uint64_t)wait_ms : 1, 0);
}

void loop_run(LoopWork *work, void *context)
{
    Loop loop = {.work = work, .context = context, .start_ns = uv_hrtime()};
    uv_loop_t *uv = uv_default_loop();
    loop.timer.data = loop.interrupt.data = loop.terminate.data = &loop;
    uv_timer_init(uv, &loop.timer);
    uv_signal_init(uv, &loop.interrupt);
    uv_signal_init(uv, &loop.terminate);
    uv_signal_start(&loop.interrupt, on_signal, SIGINT);
    uv_signal_start(&loop.terminate, on_signal, SIGTERM);
    mask_stop_signals(SIG_UNBLOCK);
    uv_timer_start(&loop.timer, on_timer, 0, 0);
    uv_run(uv, UV_RUN_DEFAULT);
    uv_loop_close(uv);
}

void loop_reserve_standard_descriptors(void)
{
    uv_fs_t request;
    uv_file file = 0;
    while (file >= 0 && file <= 2) {
        file = uv_fs_open(NULL, &request, "/dev/null", UV_FS_O_RDWR, 0, NULL);
        uv_fs_req_cleanup(&request);
    }
    uv_fs_close(NULL, &request, file, NULL);
}
