/* What is wrong, above the middle of the screen: a line for enemies' missiles, and under it one for
 * the ship itself. */
#include <stdio.h>

#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/hud/pointing.h"
#include "client/hud/status_text.h"
#include "client/ui/announcements.h"
#include "client/ui/key_hints.h"
#include "client/ui/labels.h"
#include "shared/game/flight.h"

#define LOW_FUEL_SHARE 0.2
#define WARNED_EDGE 250.0 /* m from the arena's boundary */
#define STATUS_AT 0.25    /* of the screen's height */
#define THREAT_ABOVE 36.0
#define HINT_BELOW 30.0
#define SHELTER_POINTER 0.2      /* of the screen's size, from its middle */
#define LONGEST_COUNT_S 10.0     /* a missile that is further off may never arrive */
#define FLASH_S 0.4              /* under three flashes a second, for those whom flicker harms */
#define LEAST_BLINKING_SHARE 0.5 /* with flashes set lower, a warning stays lit */

static double distance_to_edge(const Scene *scene)
{
    return scene->rules->physics.boundary_radius - vec3_length(scene->own_ship->centre.position);
}

bool hud_is_low_on_fuel(const Scene *scene)
{
    const double fuel = scene->own_ship->airframe->fuel_share;
    return fuel > 0 && fuel < LOW_FUEL_SHARE;
}

bool hud_is_exposed(const Scene *scene)
{
    return scene->orbits != NULL &&
           flight_is_exposed(scene->rules, scene->orbits, scene->own_ship->centre.position);
}

bool hud_is_out_of_bounds(const Scene *scene)
{
    return distance_to_edge(scene) < WARNED_EDGE || hud_is_exposed(scene);
}

bool hud_urges_caution(const Scene *scene)
{
    return !scene->landed && (hud_is_out_of_bounds(scene) || hud_is_low_on_fuel(scene));
}

/* Each step is larger and more solid than the last, so that none depends on colour alone. */
static void draw_threat(Ui *ui, const Scene *scene, Vec2 at)
{
    const Threat threat = scene->combat.threat;
    if (threat == THREAT_NONE) {
        return;
    }
    char text[48];
    const Incoming incoming = scene_incoming(scene);
    const int length =
        threat == THREAT_TRACKED  ? snprintf(text, sizeof text, "TRACKED")
        : threat == THREAT_LOCKED ? snprintf(text, sizeof text, "ENEMY LOCKED ON YOU")
        : incoming.count > 1      ? snprintf(text, sizeof text, "%u MISSILES", incoming.count)
                                  : snprintf(text, sizeof text, "MISSILE");
    const bool counts = threat == THREAT_MISSILE && incoming.soonest_s < LONGEST_COUNT_S;
    const Colour colour = threat == THREAT_TRACKED ? COLOUR_WARNING : COLOUR_DANGER;
    const bool lit = threat == THREAT_MISSILE && (ui->flash_share < LEAST_BLINKING_SHARE ||
                                                  fmod(ui->time_s, FLASH_S) < FLASH_S * 0.65);
    const TextStyle style = {11 + 3.0 * (int)threat, lit ? COLOUR_DIALOG : colour, ALIGN_CENTRE,
                             WEIGHT_BOLD, .tracking = 1};
    const double width = text_width(&ui->canvas, style, text, (size_t)length) + (counts ? 90 : 24);
    const Rect plate = ui_settle(ui, rect_around(at, width, style.size + 12));
    if (counts) {
        snprintf(text + length, sizeof text - (size_t)length, "  %.1f s", incoming.soonest_s);
    }
    canvas_fill(&ui->canvas, plate, CORNER, lit ? colour : COLOUR_DIALOG);
    if (threat >= THREAT_LOCKED) {
        canvas_outline(&ui->canvas, plate, CORNER, 2, colour);
    }
    text_at(&ui->canvas, rect_centre(plate), style, "%s", text);
}

static void draw_disabled(Ui *ui, const CombatStatus *combat, Vec2 at)
{
    static const char *const REASONS[DISABLEMENT_COUNT] = {
        [DISABLED_STEERING] = "it can no longer steer",
        [DISABLED_WEAPONS] = "it has no weapons left",
        [DISABLED_FUEL] = "it has no fuel",
    };
    const Rect panel = ui_settle(ui, (Rect){at.x - 240, at.y - 16, 480, 100});
    at.y = panel.y + 16;
    canvas_fill(&ui->canvas, panel, CORNER, COLOUR_DIALOG);
    canvas_outline(&ui->canvas, panel, CORNER, 2, COLOUR_DANGER);
    text_at(&ui->canvas, vec2(at.x, at.y + 6),
            (TextStyle){22, COLOUR_DANGER, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
            "Ship disabled: %s", REASONS[combat->disablement]);
    const TextStyle detail = {SIZE_BODY, COLOUR_TEXT, .align = ALIGN_CENTRE};
    if (combat->lost_in_ticks > 0) {
        text_at(&ui->canvas, vec2(at.x, at.y + 33), detail, "It will be lost in %.0f s",
                ceil(combat->lost_in_ticks * TICK_SECONDS));
    } else {
        text_at(&ui->canvas, vec2(at.x, at.y + 33), detail, "A soft landing would still save it");
    }
    ui_key_line(ui, vec2(at.x, at.y + 62), &(KeyHint){"Eject", ACTION_SELF_DESTRUCT, 1, NULL}, 1);
}

/* With an arrow to the nearest shelter, or a ring on it. */
static void draw_exposed(Ui *ui, const HudView *view, Vec2 at, TextStyle style)
{
    const Orbits *orbits = view->scene->orbits;
    const ArenaRules *arena = &view->scene->rules->arena;
    const Vec3 position = view->scene->own_ship->centre.position;
    Primary nearest = primary_of(orbits, orbits->anchor_first);
    for (uint32_t i = 1; i < orbits->anchor_count; i++) {
        const Primary other = primary_of(orbits, orbits->anchor_first + i);
        nearest =
            primary_height(&other, position) < primary_height(&nearest, position) ? other : nearest;
    }
    ui_announce(ui, at, style, "Fuel is boiling off, %.0f%% a second: get nearer the planet",
                arena->boil_off * 100);
    Vec2 mark;
    if (project_in_view(view->camera, nearest.position, &mark)) {
        canvas_ring(&ui->canvas, mark, 9, 2, COLOUR_WARNING);
    } else {
        const Vec2 way = screen_bearing(view->camera, nearest.position);
        mark = screen_orbit(view->camera, vec2(way.x, way.y * 0.6), SHELTER_POINTER);
        canvas_arrow(&ui->canvas, vec2_add_scaled(mark, way, -14), vec2_add_scaled(mark, way, 14),
                     3, COLOUR_WARNING);
    }
    ui_label(ui, vec2(mark.x, mark.y + 28),
             (TextStyle){SIZE_CAPTION, COLOUR_WARNING, ALIGN_CENTRE, .plate = true},
             "Shelter in %s",
             range_text(primary_height(&nearest, position) - arena->shelter_height).text);
}

static void draw_hazard(Ui *ui, const Course *course, Vec2 at, TextStyle style)
{
    static const char *const WARNINGS[HAZARD_COUNT] = {
        [HAZARD_GROUND] = "Pull up",
        [HAZARD_BOULDER] = "Boulder",
        [HAZARD_ASTEROID] = "Asteroid",
        [HAZARD_SHIP] = "Ship",
    };
    ui_announce(ui, at, style, "%s: impact in %.1f s", WARNINGS[course->hazard], course->impact_s);
}

/* What is not urgent, and leaves room for a hint. */
static void draw_advice(Ui *ui, const HudView *view, Vec2 at, TextStyle style)
{
    const Scene *scene = view->scene;
    const double to_edge = distance_to_edge(scene);
    style.colour = COLOUR_WARNING;
    if (scene->landed) {
        style.colour = scene->combat.mends_in_ticks > 0 ? COLOUR_WARNING : COLOUR_GOOD;
        ui_announce(ui, at, style, "%s", landed_text(scene).text);
    } else if (hud_is_exposed(scene)) {
        draw_exposed(ui, view, at, style);
    } else if (to_edge < WARNED_EDGE) {
        ui_announce(ui, at, style, "Edge of the arena in %.0f m", scalar_max(to_edge, 0));
    } else if (hud_is_low_on_fuel(scene) && view->helm->hold != HOLD_LANDING) {
        ui_announce(ui, at, style, "Low on fuel: land on a planet to refuel");
    } else {
        style.colour = COLOUR_ACCENT;
        ui_announce(ui, at, style, "%s", shield_text(scene, view->roster).text);
    }
    hud_draw_assist_hint(ui, view, vec2(at.x, at.y + HINT_BELOW));
}

static void draw_status(Ui *ui, const HudView *view, Vec2 at)
{
    const Scene *scene = view->scene;
    const Airframe *airframe = scene->own_ship->airframe;
    const TextStyle style = {SIZE_LARGE, COLOUR_DANGER, ALIGN_CENTRE, .weight = WEIGHT_BOLD};

    if (scene->combat.disablement != NOT_DISABLED) {
        draw_disabled(ui, &scene->combat, at);
    } else if (view->memory->self_destruct_share > 0) {
        ui_announce(ui, at, style, "Self-destructing: let go to cancel");
        ui_bar(ui, ui_settle(ui, rect_around(vec2(at.x, at.y + 24), 280, 6)),
               view->memory->self_destruct_share, COLOUR_DANGER);
    } else if (view->course->hazard != HAZARD_NONE) {
        draw_hazard(ui, view->course, at, style);
    } else if (!scene->landed && (airframe->thrusters.count == 0 || airframe_fuel(airframe) == 0)) {
        ui_announce(ui, at, style, airframe->thrusters.count == 0 ? "No thrusters" : "No fuel");
        ui_key_row_settled(ui, vec2(at.x, at.y + HINT_BELOW),
                           &(KeyHint){"Hold to self-destruct", ACTION_SELF_DESTRUCT, 1, NULL});
    } else {
        draw_advice(ui, view, at, style);
    }
}

void hud_draw_warnings(Ui *ui, const HudView *view)
{
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * STATUS_AT};
    draw_threat(ui, view->scene, vec2(at.x, at.y - THREAT_ABOVE));
    draw_status(ui, view, at);
}
