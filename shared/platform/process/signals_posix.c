#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "shared/platform/process/signals.h"

static atomic_bool stop_requested, reload_requested;

/* The program may have inherited a mask that blocks the signal. */
static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, number);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

static void note(int number)
{
    atomic_store(number == SIGHUP ? &reload_requested : &stop_requested, true);
}

static void exit_at_once(int number)
{
    (void)number;
    _Exit(EXIT_SUCCESS);
}

void signals_catch_stop(void)
{
    handle(SIGINT, note);
    handle(SIGTERM, note);
}

bool signals_stop_requested(void)
{
    return stop_requested;
}

void signals_exit_on_stop(void)
{
    handle(SIGINT, exit_at_once);
    handle(SIGTERM, exit_at_once);
}

void signals_catch_reload(void)
{
    handle(SIGHUP, note);
}

bool signals_take_reload(void)
{
    return atomic_exchange(&reload_requested, false);
}

void signals_ignore_mishaps(void)
{
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGTTIN, SIG_IGN);
    handle(SIGTTOU, SIG_IGN);
}
