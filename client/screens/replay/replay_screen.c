#include "client/screens/replay/replay_screen.h"

#include <string.h>

#include "client/flight/targeting.h"
#include "client/hud/standings.h"
#include "client/ui/key_hints.h"
#include "protocol/wire/text.h"

#define SKIP_S 10.0
#define BEFORE_A_KILL_S 4.0

enum {
    SLOWEST_STEP = -3,
    FASTEST_STEP = 4,
};

static const KeyHint KEYS[] = {
    {"Pause", ACTION_PAUSE, 1, NULL},
    {"Faster, slower", ACTION_FASTER, 2, NULL},
    {"Skip 10 s on or back", ACTION_SKIP_ON, 2, NULL},
    {"The next kill, or the last", ACTION_NEXT_KILL, 2, NULL},
    {"Follow another ship", ACTION_NEXT_SHIP, 2, NULL},
    {"Follow, or fly free", ACTION_CAMERA, 1, NULL},
    {"Move the free camera", ACTION_MOVE_FORWARD, 6, NULL},
    {"Look round", ACTION_ORBIT, 1, "drag"},
    {"Map", ACTION_MAP, 1, NULL},
    {"Hold for the scores", ACTION_SCORES, 1, NULL},
    {"Look at and save the pilots’ ships", ACTION_SHARE, 1, NULL},
    {"Hide the display", ACTION_HIDE_DISPLAY, 1, NULL},
    {"Mark a cut’s start, or its end", ACTION_MARK_START, 2, NULL},
    {"Save the cut as a new replay", ACTION_SAVE_CUT, 1, NULL},
    {"Save a picture", ACTION_PICTURE, 1, NULL},
    {"Leave", ACTION_MENU, 1, NULL},
};

bool replay_screen_open(ReplayScreen *screen, const char *path, Error *error)
{
    *screen = (ReplayScreen){.playback = playback_open(path, error),
                             .file = path_resolve(path),
                             .watcher = watcher_create()};
    return screen->playback != NULL;
}

void replay_screen_close(ReplayScreen *screen)
{
    if (screen->playback != NULL) {
        playback_close(screen->playback);
    }
    particles_free(&screen->view.particles);
    *screen = (ReplayScreen){0};
}

static double time_of(const PlaybackInfo *info, const ReplayKill *kill)
{
    return ((double)kill->death.tick - (double)info->first_tick) * TICK_SECONDS;
}

static void seek(ReplayScreen *screen, double time_s)
{
    playback_seek(screen->playback, time_s);
    screen->view.particles.live.count = 0;
    screen->view.debris = (Debris){0};
    screen->view.trails = (Trails){0};
    screen->view.feed = (Feed){0};
    screen->view.cues = (ModeCues){0};
}

/* To just before it, behind whoever made it. */
static void go_to_kill(ReplayScreen *screen, int way)
{
    const PlaybackInfo *info = playback_info(screen->playback);
    for (uint32_t i = 0; i < info->kill_count; i++) {
        const ReplayKill *kill = &info->kills[way > 0 ? i : info->kill_count - 1 - i];
        const double start_s = scalar_max(time_of(info, kill) - BEFORE_A_KILL_S, 0);
        if (way * (start_s - playback_time(screen->playback)) > (way > 0 ? TICK_SECONDS : 1)) {
            seek(screen, start_s);
            const bool by_pilot = kill->death.killer != NO_SEAT;
            watcher_follow(&screen->watcher, by_pilot ? kill->death.killer : kill->death.victim);
            text_copy(screen->chosen, NAME_SIZE, by_pilot ? kill->killer_name : kill->victim_name);
            return;
        }
    }
}

/* Whoever was chosen; or with no choice the player's own ship, or else a person's. By name, since
 * a seek may go to before they joined, or to when someone else has their seat. */
static void find_subject(ReplayScreen *screen, const Scene *scene, const char *player)
{
    const Roster roster = playback_roster(screen->playback);
    const bool has_chosen = screen->chosen[0] != '\0';
    for (SeatId seat = 0; seat < roster.seat_count && !screen->watcher.free; seat++) {
        const RosterEntry *pilot = &roster.seats[seat];
        if (!pilot->present || scene_ship(scene, seat) == NULL) {
            continue;
        }
        if (strcmp(pilot->name, has_chosen ? screen->chosen : player) == 0) {
            watcher_follow(&screen->watcher, seat);
            return;
        }
        const SeatId followed = screen->watcher.followed;
        if (!has_chosen && !pilot->bot &&
            (!roster_lists(roster, followed) || roster.seats[followed].bot)) {
            watcher_follow(&screen->watcher, seat);
        }
    }
}

static void obey_keys(ReplayScreen *screen, const Input *input)
{
    const int faster = input_typed(input, ACTION_FASTER) - input_typed(input, ACTION_SLOWER);
    const int skip = input_typed(input, ACTION_SKIP_ON) - input_typed(input, ACTION_SKIP_BACK);
    const int kill =
        input_typed(input, ACTION_NEXT_KILL) - input_typed(input, ACTION_PREVIOUS_KILL);
    screen->speed_step = (int)scalar_clamp(screen->speed_step + faster, SLOWEST_STEP, FASTEST_STEP);
    screen->paused ^= input_pressed(input, ACTION_PAUSE);
    screen->bare ^= input_pressed(input, ACTION_HIDE_DISPLAY);
    screen->shows_keys ^= input_pressed(input, ACTION_HELP);
    if (input_pressed(input, ACTION_SHARE)) {
        pilot_ships_open(&screen->view.ships, screen->watcher.followed);
    } else if (skip != 0) {
        seek(screen, playback_time(screen->playback) + skip * SKIP_S);
    } else if (kill != 0) {
        go_to_kill(screen, kill);
    }
}

static Rect bar_rect(const Ui *ui)
{
    return (Rect){MARGIN, ui->canvas.size.y - MARGIN - 52, ui->canvas.size.x - 2 * MARGIN, 52};
}

/* Returns the time that the user points it to, or a negative one. */
static double draw_timeline(ReplayScreen *screen, Ui *ui, Rect track)
{
    Canvas *canvas = &ui->canvas;
    const PlaybackInfo *info = playback_info(screen->playback);
    const double middle = rect_centre(track).y;
    const double share = playback_time(screen->playback) / info->duration_s;
    cut_marks_draw(&screen->marks, canvas, track, info->duration_s);
    ui_bar(ui, (Rect){track.x, middle - 3, track.width, 6}, share, COLOUR_ACCENT);
    const ReplayKill *pointed = NULL;
    double nearest = INFINITY;
    for (uint32_t i = 0; i < info->kill_count; i++) {
        const ReplayKill *kill = &info->kills[i];
        const Vec2 at = {track.x + track.width * time_of(info, kill) / info->duration_s,
                         middle - 11};
        canvas_triangle(canvas, at, vec2(0, 1), 7, COLOUR_DANGER);
        if (ui_hovers(ui, rect_around(at, 8, 30)) && fabs(ui->input->pointer.x - at.x) < nearest) {
            nearest = fabs(ui->input->pointer.x - at.x);
            pointed = kill;
        }
    }
    canvas_disc(canvas, vec2(track.x + track.width * share, middle), 7, COLOUR_TEXT);
    if (pointed != NULL) {
        text_at(canvas, vec2(ui->input->pointer.x, track.y - 24),
                (TextStyle){13, COLOUR_TEXT, ALIGN_CENTRE, .plate = true}, "%s%s%s",
                pointed->victim_name, pointed->killer_name[0] != '\0' ? ", by " : "",
                pointed->killer_name);
    }
    const bool grabbed = ui_clicked(ui, rect_inset(track, -4));
    screen->scrubbing = grabbed || (screen->scrubbing && input_held(ui->input, ACTION_CLICK));
    return grabbed || (screen->scrubbing && ui->input->motion.x != 0)
               ? info->duration_s *
                     scalar_clamp((ui->input->pointer.x - track.x) / track.width, 0, 1)
               : -1;
}

static double draw_bar(ReplayScreen *screen, Shell *shell)
{
    Ui *ui = &shell->ui;
    const PlaybackInfo *info = playback_info(screen->playback);
    const int now = (int)playback_time(screen->playback);
    const int all = (int)info->duration_s;
    ui_panel(ui, bar_rect(ui));
    Rect inside = rect_inset(bar_rect(ui), 10);
    screen->paused ^=
        ui_button(ui, rect_cut_left(&inside, 72, GAP), screen->paused ? "Play" : "Pause", false);
    screen->speed_step -= ui_button(ui, rect_cut_left(&inside, 32, 0), "−", false);
    text_in(&ui->canvas, rect_cut_left(&inside, 60, 0),
            (TextStyle){SIZE_BODY, COLOUR_TEXT, .align = ALIGN_CENTRE}, "%g×",
            ldexp(1, screen->speed_step));
    screen->speed_step += ui_button(ui, rect_cut_left(&inside, 32, MARGIN), "+", false);
    text_in(&ui->canvas, rect_cut_left(&inside, 110, GAP),
            (TextStyle){SIZE_BODY, .colour = COLOUR_TEXT}, "%d:%02d / %d:%02d", now / 60, now % 60,
            all / 60, all % 60);
    if (!info->complete) {
        text_at(&ui->canvas, vec2(inside.x + inside.width, inside.y - 26),
                (TextStyle){13, COLOUR_WARNING, ALIGN_RIGHT, .plate = true}, "The recording is %s",
                info->damaged ? info->damage.message : "cut off");
    }
    const Rect track = rect_cut_left(&inside, inside.width - CUT_BUTTONS_WIDTH - MARGIN, MARGIN);
    cut_marks_draw_buttons(&screen->marks, shell, screen->playback, &screen->file, inside);
    return draw_timeline(screen, ui, track);
}

/* A gamepad cannot reach the bar's buttons or the list of keys, so a pause shows it how to cut. */
static void draw_hints(const ReplayScreen *screen, Ui *ui)
{
    static const KeyHint MOUSE[] = {{"Follow another ship", ACTION_NEXT_SHIP, 2, NULL},
                                    {"Follow, or fly free", ACTION_CAMERA, 1, NULL},
                                    {"Pilots’ ships", ACTION_SHARE, 1, NULL},
                                    {"All keys", ACTION_HELP, 1, NULL}};
    static const KeyHint PAD[] = {{"Pause, to cut", ACTION_PAUSE, 1, NULL},
                                  {"Another ship", ACTION_NEXT_SHIP, 2, NULL},
                                  {"Skip", ACTION_SKIP_ON, 2, NULL},
                                  {"Leave", ACTION_MENU, 1, NULL}};
    static const KeyHint PAD_PAUSED[] = {{"Play", ACTION_PAUSE, 1, NULL},
                                         {"Mark start", ACTION_MARK_START, 1, NULL},
                                         {"Mark end", ACTION_MARK_END, 1, NULL},
                                         {"Save cut", ACTION_SAVE_CUT, 1, NULL}};
    const KeyHint *hints = !ui->input->on_controller ? MOUSE : screen->paused ? PAD_PAUSED : PAD;
    ui_key_row(ui, vec2(ui->canvas.size.x / 2, bar_rect(ui).y - 22), hints, COUNT_OF(MOUSE));
}

static void draw_display(ReplayScreen *screen, Shell *shell, const Scene *scene)
{
    Ui *ui = &shell->ui;
    const Roster roster = playback_roster(screen->playback);
    hud_draw_watched(ui, &(HudView){scene, roster, .camera = &screen->view.camera},
                     screen->watcher.free ? NO_SEAT : screen->watcher.followed);
    match_view_draw_panels(&screen->view, shell, scene, roster, NO_SEAT,
                           playback_info(screen->playback)->header.server_name);
    /* The name of a kill that is pointed at takes the hints' place. */
    const bool points = !ui->input->on_controller && ui_hovers(ui, bar_rect(ui));
    if (!match_view_shows_scores(ui, scene) && !points) {
        draw_hints(screen, ui);
    }
    const double pointed_s = draw_bar(screen, shell);
    if (screen->shows_keys) {
        ui_key_list(ui, "Replays", KEYS, COUNT_OF(KEYS));
    }
    if (pointed_s >= 0) {
        seek(screen, pointed_s);
    }
}

/* The replay stands still behind them. */
static void show_pilot_ships(ReplayScreen *screen, Shell *shell)
{
    const Scene *scene = playback_scene(screen->playback);
    if (scene == NULL) {
        screen->view.ships.open = false;
        return;
    }
    match_view_show(&screen->view, shell, scene, screen->view.camera, screen->watcher.velocity, 0);
    pilot_ships_frame(&screen->view.ships, shell, scene, playback_roster(screen->playback),
                      NO_SEAT);
}

Route replay_screen_frame(ReplayScreen *screen, Shell *shell, Error *error)
{
    const Input *input = &shell->input;
    Playback *playback = screen->playback;
    if (screen->view.ships.open) {
        show_pilot_ships(screen, shell);
        return ROUTE_STAY;
    }
    obey_keys(screen, input);
    cut_marks_obey(&screen->marks, shell, playback, &screen->file);
    const double before_s = playback_time(playback);
    playback_advance(playback,
                     screen->paused || screen->scrubbing || (screen->shows_keys && !screen->bare)
                         ? 0
                         : ldexp(shell->frame_s, screen->speed_step));
    const Scene *scene = playback_scene(playback);
    if (scene == NULL) {
        error_set(error, "the replay can no longer be read");
        return ROUTE_FAILED;
    }
    find_subject(screen, scene, shell->preferences.name);
    const Scene followed =
        scene_following(scene, playback_roster(playback),
                        screen->watcher.free ? NO_SEAT : screen->watcher.followed);
    scene = &followed;
    for (ClientEvent event; playback_next_event(playback, &event);) {
        match_view_take_event(&screen->view, shell, &event, playback_roster(playback), NO_SEAT);
    }
    const bool on_bar =
        !screen->bare && (screen->scrubbing || rect_contains(bar_rect(&shell->ui), input->pointer));
    const bool looks = input_dragging(input, ACTION_ORBIT) || input->on_controller;
    const bool clicks = input_tapped(input, ACTION_CLICK);
    const Input *steering = on_bar && clicks ? NULL : input;
    screen->watcher.field_of_view = shell->preferences.field_of_view * DEGREE;
    const Camera camera =
        watcher_update(&screen->watcher, scene, playback_roster(playback), steering,
                       looks ? vec2_scale(helm_look(input, shell->frame_s), 3) : vec2(0, 0),
                       shell->frame_s, shell->ui.canvas.size);
    if (steering != NULL &&
        (input_tapped(input, ACTION_NEXT_SHIP) || input_tapped(input, ACTION_PREVIOUS_SHIP))) {
        text_copy(screen->chosen, NAME_SIZE,
                  roster_name(playback_roster(playback), screen->watcher.followed));
    }
    match_view_show(&screen->view, shell, scene, camera, screen->watcher.velocity,
                    playback_time(playback) - before_s);
    snprintf(shell->title, sizeof shell->title, "Replay of %s%s — Dogfight",
             playback_info(playback)->header.server_name, screen->paused ? " (paused)" : "");
    if (!screen->bare) {
        draw_display(screen, shell, scene);
    }
    if (!input_pressed(input, ACTION_MENU)) {
        return ROUTE_STAY;
    }
    const Route route = screen->shows_keys ? ROUTE_STAY : ROUTE_BACK;
    screen->shows_keys = false;
    return route;
}
