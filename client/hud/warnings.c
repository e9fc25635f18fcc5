/* What is wrong, above the middle of the screen: a line for enemies' missiles, and under it one for
 * the ship itself. */
#include <stdio.h>

#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/ui/key_hints.h"

#define LOW_FUEL_SHARE 0.2
#define WARNED_EDGE 250.0 /* m from the arena's boundary */
#define STATUS_AT 0.25    /* of the screen's height */
#define THREAT_ABOVE 36.0
#define LONGEST_COUNT_S 10.0 /* a missile that is further off may never arrive */
#define FLASH_S 0.4          /* under three flashes a second, for those whom flicker harms */

static double distance_to_edge(const Scene *scene)
{
    return scene->rules->physics.boundary_radius - vec3_length(scene->own_ship->centre.position);
}

bool hud_urges_caution(const Scene *scene)
{
    const double fuel = scene->own_ship->airframe->fuel_share;
    return !scene->landed &&
           (distance_to_edge(scene) < WARNED_EDGE || (fuel > 0 && fuel < LOW_FUEL_SHARE));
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
    const bool lit = threat == THREAT_MISSILE && fmod(ui->time_s, FLASH_S) < FLASH_S * 0.65;
    const TextStyle style = {11 + 3.0 * (int)threat, lit ? COLOUR_DIALOG : colour, ALIGN_CENTRE,
                             WEIGHT_BOLD, .tracking = 1};
    const double width = text_width(&ui->canvas, style, text, (size_t)length) + (counts ? 90 : 24);
    const Rect plate = rect_around(at, width, style.size + 12);
    if (counts) {
        snprintf(text + length, sizeof text - (size_t)length, "  %.1f s", incoming.soonest_s);
    }
    canvas_fill(&ui->canvas, plate, CORNER, lit ? colour : COLOUR_PANEL);
    if (threat >= THREAT_LOCKED) {
        canvas_outline(&ui->canvas, plate, CORNER, 2, colour);
    }
    text_at(&ui->canvas, at, style, "%s", text);
}

static void draw_disabled(Ui *ui, const CombatStatus *combat, Vec2 at)
{
    static const char *const REASONS[DISABLEMENT_COUNT] = {
        [DISABLED_STEERING] = "it can no longer steer",
        [DISABLED_WEAPONS] = "it has no weapons left",
        [DISABLED_FUEL] = "it has no fuel",
    };
    const Rect panel = {at.x - 240, at.y - 16, 480, 100};
    canvas_fill(&ui->canvas, panel, CORNER, COLOUR_PANEL);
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
    ui_key_row(ui, vec2(at.x, at.y + 62), &(KeyHint){"Eject", ACTION_SELF_DESTRUCT, 1, NULL}, 1);
}

static void draw_landed(Ui *ui, const Scene *scene, Vec2 at, TextStyle style)
{
    if (scene->combat.mends_in_ticks > 0) {
        style.colour = COLOUR_WARNING;
        text_at(&ui->canvas, at, style,
                "Landed: refuelling. Repairs start in %.0f s, unless you are hit again",
                ceil(scene->combat.mends_in_ticks * TICK_SECONDS));
    } else {
        style.colour = COLOUR_GOOD;
        text_at(&ui->canvas, at, style, "Landed: %s",
                airframe_magazine(scene->own_ship->airframe) > 0
                    ? "refuelling, repairing and rearming"
                    : "refuelling and repairing");
    }
}

static void draw_status(Ui *ui, const HudView *view, Vec2 at)
{
    const Scene *scene = view->scene;
    const Airframe *airframe = scene->own_ship->airframe;
    const double to_edge = distance_to_edge(scene);
    TextStyle style = {SIZE_LARGE, COLOUR_DANGER, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true};

    if (scene->combat.disablement != NOT_DISABLED) {
        draw_disabled(ui, &scene->combat, at);
    } else if (view->memory->self_destruct_share > 0) {
        text_at(&ui->canvas, at, style, "Self-destructing: let go to cancel");
        ui_bar(ui, rect_around(vec2(at.x, at.y + 24), 280, 6), view->memory->self_destruct_share,
               COLOUR_DANGER);
    } else if (view->course->hazard != NULL) {
        text_at(&ui->canvas, at, style, "%s ahead: impact in %.1f s", view->course->hazard,
                view->course->impact_s);
    } else if (scene->landed) {
        draw_landed(ui, scene, at, style);
    } else if (airframe->thrusters.count == 0 || airframe_fuel(airframe) == 0) {
        text_at(&ui->canvas, at, style,
                airframe->thrusters.count == 0 ? "No thrusters" : "No fuel");
        ui_key_row(ui, vec2(at.x, at.y + 28),
                   &(KeyHint){"Hold to self-destruct", ACTION_SELF_DESTRUCT, 1, NULL}, 1);
    } else if (to_edge < WARNED_EDGE) {
        style.colour = COLOUR_WARNING;
        text_at(&ui->canvas, at, style, "Edge of the arena in %.0f m", scalar_max(to_edge, 0));
    } else if (airframe->fuel_share < LOW_FUEL_SHARE) {
        style.colour = COLOUR_WARNING;
        text_at(&ui->canvas, at, style, "Low on fuel: land on a planet to refuel");
    } else if (scene->own_ship->shielded && !round_is_truce(&scene->round)) {
        style.colour = COLOUR_ACCENT;
        text_at(&ui->canvas, at, style, "Shielded until you fire");
    }
}

void hud_draw_warnings(Ui *ui, const HudView *view)
{
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * STATUS_AT};
    draw_threat(ui, view->scene, vec2(at.x, at.y - THREAT_ABOVE));
    draw_status(ui, view, at);
}
