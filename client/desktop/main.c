/* The desktop program: one window, and the loop that feeds the screens and draws them. */
#include <uv.h>

#include "client/desktop/options.h"
#include "client/desktop/window.h"
#include "client/render/renderer.h"
#include "client/screens/screens.h"
#include "protocol/cli/command.h"
#include "protocol/files/ship_file.h"
#include "protocol/wire/text.h"

#define LONGEST_FRAME_S 0.25
#define MINIMISED_FRAME_MS 15 /* nothing is drawn, but the match still wants its inputs */

/* Of the frames that showed a match. */
typedef struct {
    uint64_t frames;
    uint64_t draw_calls;
    double seconds;
} FlightTotals;

typedef struct {
    Options options;
    Window window;
    Renderer renderer;
    Shell shell;
    Screens screens;
    FlightTotals totals;
} Desktop;

static double clock_s(void)
{
    return (double)uv_hrtime() / 1e9;
}

/* All that the flags name is read before a window opens, so that a mistake costs no wait. */
static bool open_first_screen(Desktop *desktop, Error *error)
{
    const Options *options = &desktop->options;
    Shell *shell = &desktop->shell;
    input_init(&shell->input);
    shell->ui.input = &shell->input;
    shell->ui.time_s = clock_s();
    shell->data_folder = data_folder();
    shell->hangar = hangar_at(&shell->data_folder);
    text_copy(shell->pilot_name, sizeof shell->pilot_name, options->name);
    if (!ship_file_load(options->ship, &shell->ship, error)) {
        return false;
    }
    if (options->connect != NULL) {
        return screens_open_flight(&desktop->screens, shell, options->connect, error);
    }
    if (options->build != NULL) {
        const char *source = options->build[0] != '\0' ? options->build : NULL;
        return screens_open_builder(&desktop->screens, shell, source, error);
    }
    screens_open_menu(&desktop->screens, shell);
    return true;
}

static bool open_graphics(Desktop *desktop, Error *error)
{
    const Options *options = &desktop->options;
    Shell *shell = &desktop->shell;
    if (!window_open(&desktop->window, options->width, options->height, &shell->input, error)) {
        return false;
    }
    shell->quality = options->quality != QUALITY_BY_HARDWARE ? (Quality)options->quality
                     : window_renders_in_software()          ? QUALITY_LOW
                                                             : QUALITY_HIGH;
    canvas_init(&shell->ui.canvas);
    return renderer_init(&desktop->renderer, shell->quality, error);
}

static bool update(Desktop *desktop, double now_s, Error *error)
{
    Shell *shell = &desktop->shell;
    Window *window = &desktop->window;
    shell->frame_s = scalar_min(now_s - shell->ui.time_s, LONGEST_FRAME_S);
    shell->pixels = window->pixels;
    input_begin_frame(&shell->input, !window->captured);
    ui_begin(&shell->ui, window->pixels, now_s);
    if (!screens_frame(&desktop->screens, shell, error)) {
        return false;
    }
    if (input_pressed(&shell->input, ACTION_FULL_SCREEN)) {
        window_toggle_full_screen(window);
    }
    window_capture_pointer(window, shell->captures_pointer);
    window_set_title(window, shell->title);
    return true;
}

static void draw(Desktop *desktop)
{
    desktop->renderer.gpu.draw_calls = 0;
    renderer_draw(&desktop->renderer, &desktop->shell.stage);
    canvas_finish(&desktop->shell.ui.canvas, &desktop->renderer.gpu);
}

static void show(Desktop *desktop)
{
    if (window_is_minimised(&desktop->window)) {
        uv_sleep(MINIMISED_FRAME_MS);
    } else {
        draw(desktop);
        glfwSwapBuffers(desktop->window.handle);
    }
}

/* With --connect the duration starts on joining, so that a failure to join is always reported. */
static bool play(Desktop *desktop, Error *error)
{
    const Options *options = &desktop->options;
    FlightTotals *totals = &desktop->totals;
    double played_s = 0;
    do {
        const double start_s = clock_s();
        if (!update(desktop, start_s, error)) {
            return false;
        }
        show(desktop);
        const double frame_s = clock_s() - start_s;
        if (screens_in_flight(&desktop->screens)) {
            totals->frames++;
            totals->draw_calls += desktop->renderer.gpu.draw_calls;
            totals->seconds += frame_s;
        }
        played_s += options->connect == NULL || totals->frames > 0 ? frame_s : 0;
    } while (window_poll(&desktop->window) && desktop->screens.current != SCREEN_NONE &&
             (options->duration_s == 0 || played_s < options->duration_s));
    return true;
}

static bool report(Desktop *desktop, Error *error)
{
    const FlightTotals *totals = &desktop->totals;
    if (desktop->options.json) {
        const double frames = (double)totals->frames;
        printf("{\"frames_per_second\": %.1f, \"draw_calls\": %.1f}\n",
               frames > 0 ? frames / totals->seconds : 0,
               frames > 0 ? (double)totals->draw_calls / frames : 0);
    }
    if (desktop->options.screenshot == NULL) {
        return true;
    }
    draw(desktop);
    return window_save_picture(&desktop->window, desktop->options.screenshot, error);
}

static void desktop_destroy(Desktop *desktop)
{
    screens_free(&desktop->screens);
    stage_free(&desktop->shell.stage);
    canvas_free(&desktop->shell.ui.canvas);
    renderer_free(&desktop->renderer);
    window_close(&desktop->window);
    input_free(&desktop->shell.input);
    free(desktop);
}

int main(int argc, char **argv)
{
    Options options;
    int status = EXIT_SUCCESS;
    if (!options_read(argc, argv, &options, &status)) {
        return status;
    }

    Desktop *desktop = memory_allocate(1, sizeof *desktop);
    desktop->options = options;
    Error error;
    if (!open_first_screen(desktop, &error)) {
        status = command_fail(PROGRAM, EXIT_USAGE, &error);
    } else if (!open_graphics(desktop, &error) || !play(desktop, &error) ||
               !report(desktop, &error)) {
        status = command_fail(PROGRAM, EXIT_FAILURE, &error);
    }
    desktop_destroy(desktop);
    return status;
}
