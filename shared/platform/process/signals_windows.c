#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

#include "shared/platform/process/signals.h"

static atomic_bool stop_requested, exits_at_once;

/* On a thread of its own. Once a console has closed, the process ends when this returns, or after
 * five seconds; so it never returns, and the main thread has that long to finish. */
static BOOL WINAPI on_console_event(DWORD event)
{
    if (exits_at_once) {
        _Exit(EXIT_SUCCESS);
    }
    stop_requested = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_catch_stop(void)
{
    exits_at_once = false;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool signals_stop_requested(void)
{
    return stop_requested;
}

void signals_exit_on_stop(void)
{
    exits_at_once = true;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void signals_catch_reload(void)
{
}

bool signals_take_reload(void)
{
    return false;
}

/* They are errors already. */
void signals_ignore_mishaps(void)
{
}
