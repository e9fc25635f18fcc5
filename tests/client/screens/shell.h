/* A shell for the screens to run in. */
#pragma once

#include "client/screens/common/shell.h"

#define PIXELS ((Vec2){1280, 720})

/* With no window and no sound. */
static inline Shell *open_shell(void)
{
    Shell *shell = memory_allocate(1, sizeof *shell);
    input_init(&shell->input);
    canvas_init(&shell->ui.canvas);
    shell->ui.input = &shell->input;
    shell->preferences = preferences_standard();
    shell->pixels = PIXELS;
    shell->frame_s = TICK_SECONDS;
    return shell;
}

static inline void close_shell(Shell *shell)
{
    for (ExportNews news; exports_next_news(&shell->exports, true, &news);) {
    }
    stage_free(&shell->stage);
    canvas_free(&shell->ui.canvas);
    input_free(&shell->input);
    free(shell);
}
