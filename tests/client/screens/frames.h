/* Runs the screens a frame at a time, with keys as a window would queue them. */
#pragma once

#include "client/screens/screens.h"
#include "tests/client/screens/shell.h"
#include "tests/support/suite.h"

static inline void run_frame(Screens *screens, Shell *shell)
{
    input_begin_frame(&shell->input, false);
    ui_begin(&shell->ui, PIXELS, shell->ui.time_s + TICK_SECONDS);
    ck_assert(screens_frame(screens, shell, &(Error){""}));
}

static inline void tap(Screens *screens, Shell *shell, int key)
{
    input_queue(&shell->input, (InputEvent){INPUT_PRESS, .key = key});
    run_frame(screens, shell);
    input_queue(&shell->input, (InputEvent){INPUT_RELEASE, .key = key});
    run_frame(screens, shell);
}
