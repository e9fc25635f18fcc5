#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/render/craft.h"
#include "client/ui/key_hints.h"

#define PANEL_WIDTH 250.0
#define PANEL_HEIGHT 96.0
#define DIAGRAM_SIZE 72.0
#define LOW_SHARE 0.25
#define LOW_FUEL_SHARE 0.12
#define RADAR_HEIGHT 116.0
#define WORN_SHARE 0.6
#define WARNED_EDGE 250.0 /* m from the arena's boundary */

static Colour state_colour(double share, Colour sound)
{
    return share < LOW_SHARE ? COLOUR_DANGER : share < WORN_SHARE ? COLOUR_WARNING : sound;
}

static void draw_gauge(Ui *ui, Rect rect, const char *name, double share, Colour sound)
{
    const Rect label = rect_cut_top(&rect, 18, 3);
    ui_caption(ui, label, name);
    text_in(&ui->canvas, label,
            (TextStyle){SIZE_BODY, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%.0f%%",
            share * 100);
    ui_bar(ui, rect_cut_top(&rect, 6, 0), share, state_colour(share, sound));
}

/* The ship from above, nose up. A lost part is a hollow square, over whatever is left there. */
static void draw_damage_diagram(Canvas *canvas, Rect rect, const Airframe *airframe)
{
    const Blueprint *blueprint = airframe->blueprint;
    Vec2 low = {INFINITY, INFINITY};
    Vec2 high = {-INFINITY, -INFINITY};
    for (const Part *part = blueprint->parts; part < blueprint->parts + blueprint->part_count;
         part++) {
        low = vec2(scalar_min(low.x, part->at.x), scalar_min(low.y, part->at.z));
        high = vec2(scalar_max(high.x, part->at.x), scalar_max(high.y, part->at.z));
    }
    const Vec2 span = vec2_sub(high, low);
    const double cell = scalar_min(rect.width / (scalar_max(span.x, span.y) + 1), 10);
    const Vec2 origin = vec2_add_scaled(rect_centre(rect), vec2_add_scaled(low, span, 0.5), -cell);

    for (int damaged_pass = 0; damaged_pass < 2; damaged_pass++) {
        for (uint16_t i = 0; i < blueprint->part_count; i++) {
            const Part part = blueprint->parts[i];
            const double share = airframe_part_condition(airframe, i);
            const Vec2 at = vec2_add_scaled(origin, vec2(part.at.x, part.at.z), cell);
            if ((share < 1) == damaged_pass) {
                const Colour colour =
                    share < 1 ? state_colour(share, COLOUR_WARNING) : COLOUR_MUTED;
                canvas_outline(canvas, rect_around(at, cell - 1, cell - 1), 1, share > 0 ? 0 : 1,
                               colour);
            }
        }
    }
}

static void draw_ship_panel(Ui *ui, double top, const Airframe *airframe)
{
    const Rect panel = {MARGIN, top, PANEL_WIDTH, PANEL_HEIGHT};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);
    draw_damage_diagram(&ui->canvas, rect_cut_left(&inside, DIAGRAM_SIZE, 14), airframe);
    draw_gauge(ui, rect_cut_top(&inside, 30, 10), "HULL", airframe_condition(airframe),
               COLOUR_GOOD);
    draw_gauge(ui, inside, "FUEL", airframe_fuel(airframe) > 0 ? airframe->fuel_share : 0,
               COLOUR_ACCENT);
}

static void draw_speed_panel(Ui *ui, const HudView *view)
{
    const Helm *helm = view->helm;
    const SceneCraft *matched = helm->matching ? scene_enemy(view->scene, helm->target) : NULL;
    const double speed = vec3_length(view->scene->own_ship->centre.velocity);
    const Rect panel = {ui->canvas.size.x - MARGIN - PANEL_WIDTH,
                        ui->canvas.size.y - MARGIN - PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);

    const Rect figure = rect_cut_top(&inside, 32, 4);
    ui_caption(ui, figure, "SPEED");
    text_in(&ui->canvas, figure, (TextStyle){SIZE_BODY, COLOUR_MUTED, .align = ALIGN_RIGHT}, "m/s");
    text_at(&ui->canvas, vec2(figure.x + figure.width - 32, rect_centre(figure).y),
            (TextStyle){30, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%.0f", speed);
    ui_bar(ui, rect_cut_top(&inside, 6, 8), speed / view->scene->rules->assist_speed,
           COLOUR_ACCENT);

    const TextStyle mode = {13, helm->assist ? COLOUR_GOOD : COLOUR_WARNING, .weight = WEIGHT_BOLD};
    if (helm->assist && matched != NULL) {
        text_in(&ui->canvas, inside, mode, "Matching %s", roster_name(view->roster, helm->target));
    } else {
        text_in(&ui->canvas, inside, mode, "Flight assist %s", helm->assist ? "on" : "off");
    }
}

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

static void draw_status(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    const Airframe *airframe = scene->own_ship->airframe;
    const double to_edge = distance_to_edge(scene);
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y * 0.24};
    TextStyle style = {SIZE_LARGE, COLOUR_DANGER, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true};

    if (view->memory->self_destruct_share > 0) {
        text_at(&ui->canvas, at, style, "Self-destructing: let go to cancel");
        ui_bar(ui, rect_around(vec2(at.x, at.y + 24), 280, 6), view->memory->self_destruct_share,
               COLOUR_DANGER);
    } else if (view->course->hazard != NULL) {
        text_at(&ui->canvas, at, style, "%s ahead: impact in %.1f s", view->course->hazard,
                view->course->impact_s);
    } else if (scene->landed) {
        style.colour = COLOUR_GOOD;
        text_at(&ui->canvas, at, style, "Landed: refuelling and repairing");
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
        text_at(&ui->canvas, at, style, "Low on fuel: land on a planet");
    } else if (scene->own_ship->shielded && !round_is_truce(&scene->round)) {
        style.colour = COLOUR_ACCENT;
        text_at(&ui->canvas, at, style, "Shielded until you fire");
    }
}

void hud_draw_instruments(Ui *ui, const HudView *view)
{
    draw_ship_panel(ui, ui->canvas.size.y - MARGIN - PANEL_HEIGHT, view->scene->own_ship->airframe);
    draw_speed_panel(ui, view);
    draw_status(ui, view);
    hud_draw_radar(ui, view,
                   (Rect){ui->canvas.size.x - MARGIN - PANEL_WIDTH,
                          ui->canvas.size.y - MARGIN - PANEL_HEIGHT - GAP - RADAR_HEIGHT,
                          PANEL_WIDTH, RADAR_HEIGHT});
}

void hud_draw_watched(Ui *ui, const HudView *view, SeatId followed)
{
    hud_draw_objectives(ui, view);
    for (uint32_t i = 0; i < view->scene->craft_count && view->scene->crafts[i].is_ship; i++) {
        if (view->scene->crafts[i].owner != followed) {
            hud_draw_name(ui, view, &view->scene->crafts[i]);
        }
    }
    const SceneCraft *ship = scene_ship(view->scene, followed);
    text_at(&ui->canvas, vec2(MARGIN, MARGIN + 10),
            (TextStyle){SIZE_LARGE, COLOUR_TEXT, .weight = WEIGHT_BOLD, .shadow = true}, "%s",
            followed != NO_SEAT ? roster_name(view->roster, followed) : "Free camera");
    if (ship != NULL) {
        draw_ship_panel(ui, MARGIN + 28, ship->airframe);
    }
}
