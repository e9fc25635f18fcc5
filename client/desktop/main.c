/* The desktop program: one window, and the loop that feeds the screens and draws them. */
#include <string.h>
#include <uv.h>

#include "client/audio/output.h"
#include "client/desktop/keepalive.h"
#include "client/desktop/options.h"
#include "client/desktop/profile.h"
#include "client/desktop/window.h"
#include "client/render/renderer.h"
#include "client/screens/common/notices.h"
#include "client/screens/screens.h"
#include "protocol/files/ship_code.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/loop/descriptors.h"
#include "shared/platform/process/program.h"
#include "shared/platform/process/signals.h"

#define LONGEST_FRAME_S 0.25
#define SAVING_INTERVAL_S 2.0
#define MINIMISED_FRAME_MS 15  /* nothing is drawn, but the match still wants its inputs */
#define DESKTOP_DESCRIPTORS 32 /* for the display, sound, devices, fonts, sockets and files */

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
    KeepAlive keepalive;
    AudioOutput *audio_output;
    FlightTotals totals;
    Profile profile;
    double played_s; /* toward --duration */
    double saved_s;
    double mean_frame_s;
} Desktop;

/* All that the flags name is read before a window opens, so that a mistake costs no wait. */
static bool open_first_screen(Desktop *desktop, Error *error)
{
    const Options *options = &desktop->options;
    Shell *shell = &desktop->shell;
    input_init(&shell->input);
    canvas_init(&shell->ui.canvas);
    shell->ui.input = &shell->input;
    shell->ui.time_s = clock_s();
    shell->data_folder = data_folder();
    shell->hangar = hangar_at(&shell->data_folder);
    if (!profile_load(&desktop->profile, options, shell, error)) {
        return false;
    }
    if (options->replay != NULL) {
        return screens_open_replay(&desktop->screens, options->replay, error);
    }
    if (options->connect != NULL) {
        return screens_open_flight(&desktop->screens, shell, options->connect, error);
    }
    if (options->play) {
        screens_open_match(&desktop->screens, shell);
        return true;
    }
    if (options->build != NULL) {
        const char *source = options->build[0] != '\0' ? options->build : NULL;
        return screens_open_builder(&desktop->screens, shell, source, error);
    }
    if (file_exists(&desktop->profile.file)) {
        screens_open_menu(&desktop->screens);
    } else {
        screens_open_welcome(&desktop->screens, shell);
    }
    return true;
}

static Quality chosen_quality(const Shell *shell)
{
    if (shell->preferences.quality != QUALITY_AUTO) {
        return (Quality)(shell->preferences.quality - 1);
    }
    return window_renders_in_software() ? QUALITY_LOW : QUALITY_HIGH;
}

static bool open_graphics(Desktop *desktop, Error *error)
{
    const Options *options = &desktop->options;
    Shell *shell = &desktop->shell;
    if (!window_open(&desktop->window, options->width, options->height, &shell->input, error)) {
        return false;
    }
    shell->quality = chosen_quality(shell);
    canvas_attach(&shell->ui.canvas);
    return renderer_init(&desktop->renderer, shell->quality, error);
}

static void close_graphics(Desktop *desktop)
{
    renderer_free(&desktop->renderer);
    window_close(&desktop->window);
}

/* A new quality needs a new context, so it waits until the player has finished choosing. */
static bool apply_quality(Desktop *desktop, Error *error)
{
    Shell *shell = &desktop->shell;
    if (shell->in_settings || chosen_quality(shell) == shell->quality) {
        return true;
    }
    close_graphics(desktop);
    memset(&desktop->renderer, 0, sizeof desktop->renderer);
    shell->portraits = (Portraits){0};
    input_queue(&shell->input, (InputEvent){.type = INPUT_FOCUS_LOST});
    return open_graphics(desktop, error);
}

static void tell_of_profile(Desktop *desktop)
{
    Error *warning = &desktop->profile.warning;
    if (warning->message[0] != '\0') {
        command_fail(PROGRAM, EXIT_SUCCESS, warning);
        screens_warn(&desktop->screens, &desktop->shell, "Settings", warning);
        *warning = (Error){""};
    }
}

static void tell_of_records(Desktop *desktop, const Error *cause)
{
    Error warning;
    error_set(&warning,
              "%s; the file is kept as it is, and new records are not saved until it is mended or "
              "removed",
              cause->message);
    command_fail(PROGRAM, EXIT_SUCCESS, &warning);
    screens_warn(&desktop->screens, &desktop->shell, "Records", &warning);
}

static void apply_preferences(Desktop *desktop, double now_s)
{
    Shell *shell = &desktop->shell;
    Preferences *preferences = &shell->preferences;
    preferences->full_screen ^=
        !shell->in_settings && input_pressed(&shell->input, ACTION_FULL_SCREEN);
    audio_end_frame(
        &shell->audio,
        (Volumes){preferences->volume_percent / 100.0, preferences->music_percent / 100.0},
        shell->frame_s);
    desktop->mean_frame_s = scalar_lerp(desktop->mean_frame_s, shell->frame_s, 0.05);
    if (preferences->shows_frame_rate) {
        text_at(&shell->ui.canvas, vec2(shell->ui.canvas.size.x / 2, shell->ui.canvas.size.y - 9),
                (TextStyle){11, COLOUR_MUTED, ALIGN_CENTRE, .shadow = true}, "%.0f frames/s",
                1 / desktop->mean_frame_s);
    }
    if (now_s - desktop->saved_s > SAVING_INTERVAL_S) {
        desktop->saved_s = now_s;
        profile_save(&desktop->profile, shell);
    }
    tell_of_profile(desktop);
    Error error;
    if (!record_book_poll(&shell->records, &error)) {
        tell_of_records(desktop, &error);
    }
}

static bool update(Desktop *desktop, double now_s, Error *error)
{
    Shell *shell = &desktop->shell;
    Window *window = &desktop->window;
    shell->frame_s = scalar_min(now_s - shell->ui.time_s, LONGEST_FRAME_S);
    shell->pixels = window->pixels;
    input_begin_frame(&shell->input, !window->captured);
    ui_begin(&shell->ui, window->pixels, now_s);
    audio_output_follow(desktop->audio_output, &shell->audio);
    desktop->screens.quitting |= window_take_close_request(window);
    if (!screens_frame(&desktop->screens, shell, error)) {
        return false;
    }
    apply_preferences(desktop, now_s);
    return true;
}

static void draw(Desktop *desktop)
{
    desktop->renderer.gpu.draw_calls = 0;
    renderer_paint_portraits(&desktop->renderer, &desktop->shell.portraits);
    renderer_draw(&desktop->renderer, &desktop->shell.stage);
    canvas_finish(&desktop->shell.ui.canvas, &desktop->renderer.gpu);
}

static void take_picture(Desktop *desktop)
{
    Shell *shell = &desktop->shell;
    Error error;
    if (shell->wants_picture &&
        !exports_add_picture(&shell->exports, &shell->data_folder,
                             window_read_picture(&desktop->window), &error)) {
        notices_post_failure(shell, &error);
    }
}

static void show(Desktop *desktop)
{
    const Shell *shell = &desktop->shell;
    Window *window = &desktop->window;
    window_set_full_screen(window, shell->preferences.full_screen);
    window_set_vsync(window, shell->preferences.vsync);
    window_capture_pointer(window, shell->captures_pointer);
    window_set_title(window, shell->title);
    if (shell->to_copy[0] != '\0') {
        window_copy(window, shell->to_copy);
    }
    if (shell->wants_paste) {
        window_paste(window);
    }
    if (window_is_minimised(window)) {
        uv_sleep(MINIMISED_FRAME_MS);
    } else {
        draw(desktop);
        take_picture(desktop);
        window_present(window);
    }
}

/* Whatever waits on the window system or the driver is outside the keepalive's frame. */
static bool run_frame(Desktop *desktop, Error *error)
{
    if (!apply_quality(desktop, error)) {
        return false;
    }
    const double start_s = keepalive_begin_frame(&desktop->keepalive);
    const bool updated = update(desktop, start_s, error);
    const bool in_flight = screens_in_flight(&desktop->screens);
    keepalive_end_frame(&desktop->keepalive);
    if (!updated) {
        return false;
    }
    show(desktop);

    const double frame_s = clock_s() - start_s;
    FlightTotals *totals = &desktop->totals;
    if (in_flight) {
        totals->frames++;
        totals->draw_calls += desktop->renderer.gpu.draw_calls;
        totals->seconds += frame_s;
    }
    /* With --connect it waits for the answer, so that a failure to join is always reported. */
    const bool dialling = desktop->screens.failure_is_final && totals->frames == 0;
    desktop->played_s += dialling ? 0 : frame_s;
    return true;
}

static bool play(Desktop *desktop, Error *error)
{
    const double duration_s = desktop->options.duration_s;
    Error damage;
    if (!record_book_open(&desktop->shell.records, &desktop->shell.data_folder, &damage)) {
        tell_of_records(desktop, &damage);
    }
    desktop->audio_output = audio_output_open();
    keepalive_start(&desktop->keepalive, &desktop->screens);
    bool well = true;
    do {
        well = run_frame(desktop, error);
    } while (well && window_poll(&desktop->window) && desktop->screens.current != SCREEN_NONE &&
             (duration_s == 0 || desktop->played_s < duration_s));
    keepalive_stop(&desktop->keepalive);
    audio_output_close(desktop->audio_output, &desktop->shell.audio);
    if (!record_book_close(&desktop->shell.records, &damage)) {
        tell_of_records(desktop, &damage);
    }
    const char *refusal = desktop->screens.refusal.message;
    return well && (refusal[0] == '\0' || error_set(error, "%s", refusal));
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
    const Picture picture = window_read_picture(&desktop->window);
    const FilePath file = path_resolve(desktop->options.screenshot);
    const bool saved = picture_save(&picture, &file, error);
    free(picture.pixels);
    return saved;
}

/* A signal or a failure leaves no time to ask, so the work goes where it can be copied from. */
static void print_stranded_work(Screens *screens)
{
    Error cause;
    if (screens_would_lose_work(screens, &cause)) {
        const Design *design = &screens->builder.document.editor.design;
        char code[SHIP_CODE_SIZE];
        ship_code_write(design, code);
        fprintf(stderr, "%s: %s was not saved (%s); its ship code is %s\n", PROGRAM, design->name,
                cause.message, code);
    }
}

static void desktop_destroy(Desktop *desktop)
{
    print_stranded_work(&desktop->screens);
    for (ExportNews news; exports_next_news(&desktop->shell.exports, true, &news);) {
        if (!news.saved) {
            command_fail(PROGRAM, EXIT_SUCCESS, &news.failure);
        }
    }
    profile_save(&desktop->profile, &desktop->shell);
    screens_free(&desktop->screens);
    stage_free(&desktop->shell.stage);
    close_graphics(desktop);
    canvas_free(&desktop->shell.ui.canvas);
    input_free(&desktop->shell.input);
    free(desktop);
}

/* After a failure it has printed the error. */
static int run(int argc, char **argv, Error *error)
{
    Options options;
    int status = EXIT_SUCCESS;
    if (!options_read(argc, argv, &options, &status, error)) {
        return status;
    }
    if (!descriptors_reserve(DESKTOP_DESCRIPTORS, error)) {
        return command_fail(PROGRAM, EXIT_FAILURE, error);
    }

    Desktop *desktop = memory_allocate(1, sizeof *desktop);
    desktop->options = options;
    if (!open_first_screen(desktop, error)) {
        status = command_fail(PROGRAM, EXIT_USAGE, error);
    } else if (!open_graphics(desktop, error) || !play(desktop, error) || !report(desktop, error)) {
        status = command_fail(PROGRAM, EXIT_FAILURE, error);
    }
    desktop_destroy(desktop);
    return status;
}

int main(int argc, char **argv)
{
    program_start();
    signals_ignore_mishaps(); /* such as a router that hangs up on a request */
    Error error;
    const int status = run(argc, argv, &error);
    if (status != EXIT_SUCCESS) {
        program_alert("Dogfight cannot go on", &error);
    }
    return status;
}
