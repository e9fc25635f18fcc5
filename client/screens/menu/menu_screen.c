#include "client/screens/menu/menu_screen.h"

#include <stdio.h>

#include "client/flight/scenery.h"
#include "protocol/hub/connector.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"

#define MENU_LEFT 90.0
#define MENU_WIDTH 320.0

#define FIELD_OF_VIEW (45 * DEGREE)
#define CRUISE_SPEED 35.0  /* m/s */
#define BELT_LENGTH 2400.0 /* m */
#define BELT_RADIUS 700.0
#define BELT_CLEARING 70.0 /* m round the ship's path */
#define BELT_ROCKS 260

#define UNNOTICED_WAIT_MS 10 /* for a look-up, before a dialog says so */

enum {
    CHOICE_PLAY,
    CHOICE_JOIN,
    CHOICE_HOST,
    CHOICE_SHIP,
    CHOICE_BUILDER,
    CHOICE_REPLAYS,
    CHOICE_SETTINGS,
    CHOICE_QUIT,
    CHOICE_COUNT
};

void menu_screen_enter(MenuScreen *menu, const Shell *shell)
{
    showpiece_build(&menu->showpiece, &shell->ship);
    showpiece_fire_push(&menu->showpiece, PUSH_MOVE + MINUS_Z);
}

void menu_screen_free(MenuScreen *menu)
{
    showpiece_free(&menu->showpiece);
    ship_picker_free(&menu->picker);
    join_dialog_close(&menu->join);
    lookup_release(menu->lookup);
    free(menu->replays.files.items);
}

static void stage_belt(Stage *stage, double time_s)
{
    Random random = {7};
    for (uint32_t i = 0; i < BELT_ROCKS; i++) {
        Vec3 position = random_in_ball(&random, BELT_RADIUS);
        const double laps = random_between(&random, 0, 1) + time_s * CRUISE_SPEED / BELT_LENGTH;
        const Vec3 spin = random_in_ball(&random, 0.4);
        const double radius = random_between(&random, 3, 16);
        const double along = laps - floor(laps) - 0.5;
        position.z = 0;
        if (vec3_length(position) > BELT_CLEARING) {
            position.z = along * BELT_LENGTH;
            const double emerged = scalar_min((0.5 - fabs(along)) * 20, 1);
            stage_add_asteroid(stage, position, quat_from_angular_velocity(spin, time_s),
                               radius * emerged, i);
        }
    }
}

static void stage_backdrop(const MenuScreen *menu, Shell *shell)
{
    const double time_s = shell->ui.time_s;
    const Airframe *airframe = &menu->showpiece.airframe;
    const Quat view =
        quat_from_euler((122 + 5 * trig_bhaskara_sin(time_s * 0.13)) * DEGREE,
                        (-20 + 2 * trig_bhaskara_sin(time_s * 0.21)) * DEGREE, 9 * DEGREE);
    const Vec3 boom = vec3_scale(vec3(-0.8, 0.2, 3.5), scalar_max(airframe->radius, 5));
    const Camera camera = camera_create(vec3_add(airframe->mass.centre, quat_rotate(view, boom)),
                                        view, FIELD_OF_VIEW, shell->ui.canvas.size);
    Stage *stage = &shell->stage;
    shell_begin_stage(shell, &camera);
    stage->star_position = vec3(0.1e5, 1.5e5, -1.6e5);
    stage_add_globe(stage, (Globe){{-4400, -1900, 400}, 1700, 0, false});
    stage_add_globe(stage, (Globe){{-7000, -300, 4600}, 330, 1, true});
    scenery_light_by_planets(stage);
    showpiece_stage(&menu->showpiece, stage, time_s);
    stage_belt(stage, time_s);
}

static Route draw_choices(MenuScreen *menu, Shell *shell)
{
    Ui *ui = &shell->ui;
    Rect column = {MENU_LEFT, ui->canvas.size.y / 2 - 280, MENU_WIDTH, 0};
    text_at(&ui->canvas, vec2(column.x - 3, column.y + 30),
            (TextStyle){54, COLOUR_TEXT, .weight = WEIGHT_BOLD, .tracking = 6, .shadow = true},
            "DOGFIGHT");
    text_at(&ui->canvas, vec2(column.x, column.y + 78),
            (TextStyle){16, COLOUR_ACCENT, .shadow = true},
            "Build a ship. Fly it by its thrusters.");
    rect_cut_top(&column, 124, 0);

    char ship[DESIGN_NAME_SIZE + 8];
    snprintf(ship, sizeof ship, "Ship: %s", shell->ship.name);
    const char *const labels[CHOICE_COUNT] = {
        "Play against bots", "Join a server", "Host a match", ship,
        "Builder",           "Replays",       "Settings",     "Quit"};
    const int choice = ui_menu(ui, column, labels, CHOICE_COUNT, &menu->selected);
    if (choice == CHOICE_PLAY || choice == CHOICE_HOST) {
        match_dialog_open(&menu->match, shell, choice == CHOICE_HOST);
    } else if (choice == CHOICE_JOIN) {
        join_dialog_open(&menu->join, shell);
    } else if (choice == CHOICE_SHIP) {
        ship_picker_open(&menu->picker, &shell->hangar);
    } else if (choice == CHOICE_REPLAYS) {
        replay_picker_open(&menu->replays, shell);
    } else if (choice == CHOICE_SETTINGS) {
        settings_dialog_open(&menu->settings, shell);
    }
    if (choice >= 0) {
        audio_play(&shell->audio, SOUND_CLICK, VEC3_ZERO, 0.5);
    }
    return choice == CHOICE_BUILDER ? ROUTE_BUILDER
           : choice == CHOICE_QUIT  ? ROUTE_QUIT
                                    : ROUTE_STAY;
}

static const char *address_sought(const MenuScreen *menu, const Shell *shell)
{
    return menu->awaited == ROUTE_JOIN ? menu->join.address.text : shell->preferences.match.bind;
}

static void end_lookup(MenuScreen *menu)
{
    lookup_release(menu->lookup);
    menu->lookup = NULL;
}

static Route check_lookup(MenuScreen *menu)
{
    const LookupState state = lookup_poll(menu->lookup, &menu->found, &menu->problem);
    if (state != LOOKUP_PENDING) {
        end_lookup(menu);
    }
    return state == LOOKUP_FOUND ? menu->awaited : ROUTE_STAY;
}

static bool resolve_bind(const char *host, AddressList *found, Error *error)
{
    found->count = 1;
    return address_resolve_host(host, &found->items[0], error);
}

/* Holds back a route that needs an address until that is found. */
static Route after_lookup(MenuScreen *menu, const Shell *shell, Route route)
{
    if (route != ROUTE_JOIN && route != ROUTE_HOST) {
        return route;
    }
    menu->awaited = route;
    menu->problem_title = route == ROUTE_JOIN ? "Cannot join" : "Cannot host";
    menu->lookup = lookup_start(route == ROUTE_JOIN ? connector_resolve : resolve_bind,
                                address_sought(menu, shell), UNNOTICED_WAIT_MS);
    return check_lookup(menu);
}

static Route draw_lookup(MenuScreen *menu, Shell *shell)
{
    snprintf(shell->title, sizeof shell->title, "Looking up — Dogfight");
    if (ui_question(&shell->ui, "Looking up…", address_sought(menu, shell),
                    (const char *[]){"Cancel"}, 1) < 0) {
        return check_lookup(menu);
    }
    end_lookup(menu);
    return ROUTE_STAY;
}

Route menu_screen_frame(MenuScreen *menu, Shell *shell)
{
    stage_backdrop(menu, shell);
    if (menu->problem.message[0] != '\0') {
        snprintf(shell->title, sizeof shell->title, "%s — Dogfight", menu->problem_title);
        if (ui_question(&shell->ui, menu->problem_title, menu->problem.message,
                        (const char *[]){"Back to the menu"}, 1) >= 0) {
            menu->problem = (Error){""};
        }
    } else if (menu->lookup != NULL) {
        return draw_lookup(menu, shell);
    } else if (menu->key_warning.open) {
        return after_lookup(
            menu, shell,
            key_warning_frame(&menu->key_warning, shell, menu->join.address.text, &menu->problem));
    } else if (menu->password_prompt.open) {
        return after_lookup(menu, shell, password_prompt_frame(&menu->password_prompt, shell));
    } else if (menu->picker.open) {
        const Berth *berth = ship_picker_frame(&menu->picker, shell, "Choose your ship");
        if (berth != NULL) {
            shell_choose_ship(shell, berth);
            menu_screen_enter(menu, shell);
        }
    } else if (menu->settings.open) {
        settings_dialog_frame(&menu->settings, shell);
    } else {
        const Route route = menu->match.open     ? match_dialog_frame(&menu->match, shell)
                            : menu->join.open    ? join_dialog_frame(&menu->join, shell)
                            : menu->replays.open ? replay_picker_frame(&menu->replays, shell)
                                                 : draw_choices(menu, shell);
        return after_lookup(menu, shell, route);
    }
    return ROUTE_STAY;
}
