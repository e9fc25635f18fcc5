#include "client/flight/targeting.h"
#include "client/flight/trajectory.h"
#include "client/hud/hud.h"
#include "client/hud/status_text.h"
#include "client/render/craft.h"
#include "shared/game/flight.h"

#define COLOUR_BOOST ((Colour){0.86, 0.62, 1, 1}) /* as its flame */

#define PANEL_WIDTH 250.0
#define PANEL_HEIGHT 96.0
#define HIGHEST_PANEL 170.0 /* under the score and the task */
#define DIAGRAM_SIZE 72.0
#define LOW_SHARE 0.25
#define RADAR_HEIGHT 116.0
#define WORN_SHARE 0.6
#define BURN_SHOWN_S 5.0 /* of a boost, on the fuel gauge */

static Colour state_colour(double share, Colour sound)
{
    return share < LOW_SHARE ? COLOUR_DANGER : share < WORN_SHARE ? COLOUR_WARNING : sound;
}

/* Returns its bar. */
static Rect draw_gauge(Ui *ui, Rect rect, const char *name, double share, Colour sound)
{
    const Rect label = rect_cut_top(&rect, 18, 3);
    ui_caption(ui, label, name);
    text_in(&ui->canvas, label,
            (TextStyle){SIZE_BODY, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%d%%",
            gauge_percent(share));
    const Rect bar = rect_cut_top(&rect, 6, 0);
    ui_bar(ui, bar, share, state_colour(share, sound));
    return bar;
}

/* Under a boost it gives the rate of burning, and marks what the next few seconds will take. */
static void draw_fuel_gauge(Ui *ui, Rect rect, const Scene *scene, const SceneCraft *ship,
                            bool boosting)
{
    const Airframe *airframe = ship->airframe;
    const double share = airframe_fuel(airframe) > 0 ? airframe->fuel_share : 0;
    const Rect bar = draw_gauge(ui, rect, boosting ? "" : "FUEL", share, COLOUR_ACCENT);
    if (boosting) {
        const double rate = airframe_fuel_flow(airframe, ship->throttles) *
                            scene->rules->boost.thirst / airframe->full_fuel.mass;
        const double width = bar.width * scalar_min(rate * BURN_SHOWN_S, share);
        text_in(&ui->canvas, rect_cut_top(&rect, 18, 0),
                (TextStyle){SIZE_CAPTION, COLOUR_BOOST, .weight = WEIGHT_BOLD}, "BOOST −%.1f%%/s",
                rate * 100);
        canvas_fill(&ui->canvas,
                    (Rect){bar.x + bar.width * share - width, bar.y - 1, width, bar.height + 2}, 2,
                    COLOUR_BOOST);
    }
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

static Rect draw_ship_panel(Ui *ui, double top, const Scene *scene, const SceneCraft *ship,
                            bool boosting)
{
    const Airframe *airframe = ship->airframe;
    const Rect panel = {MARGIN, top, PANEL_WIDTH, PANEL_HEIGHT};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);
    draw_damage_diagram(&ui->canvas, rect_cut_left(&inside, DIAGRAM_SIZE, 14), airframe);
    draw_gauge(ui, rect_cut_top(&inside, 30, 10), "HULL", airframe_condition(airframe),
               COLOUR_GOOD);
    draw_fuel_gauge(ui, inside, scene, ship, boosting);
    return panel;
}

void hud_draw_figure(Ui *ui, Rect row, const char *name, double figure, const char *unit,
                     double size)
{
    const double right = row.x + row.width;
    const double middle = rect_centre(row).y;
    ui_caption(ui, row, name);
    const double unit_width =
        text_at(&ui->canvas, vec2(right, middle),
                (TextStyle){SIZE_BODY, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s", unit);
    text_at(&ui->canvas, vec2(right - unit_width - 6, middle),
            (TextStyle){size, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%.0f", figure);
}

/* As the plain assist reckons it: over the ground when low, and else through the arena. */
static double own_speed(const Scene *scene)
{
    const Motion own = scene->own_ship->centre;
    Primary planet;
    return scene_primary(scene, own.position, &planet)
               ? vec3_distance(own.velocity,
                               vec3_scale(planet.velocity, flight_ground_share(primary_height(
                                                               &planet, own.position))))
               : vec3_length(own.velocity);
}

static void draw_speed_panel(Ui *ui, const HudView *view, Rect panel)
{
    const Helm *helm = view->helm;
    const Rules *rules = view->scene->rules;
    const double speed = own_speed(view->scene);
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);
    hud_draw_figure(ui, rect_cut_top(&inside, 32, 4), "SPEED", speed, "m/s", 30);
    ui_bar(ui, rect_cut_top(&inside, 6, 8), speed / (rules->assist_speed * rules->boost.thrust),
           view->memory->boosting ? COLOUR_BOOST : COLOUR_ACCENT);
    const Colour colour = !helm->assist              ? COLOUR_WARNING
                          : helm->hold != HOLD_STILL ? COLOUR_ACCENT
                                                     : COLOUR_GOOD;
    text_in(&ui->canvas, inside, (TextStyle){SIZE_BODY, colour, .weight = WEIGHT_BOLD}, "%s",
            hud_assist_text(view).text);
}

static Rect speed_panel(const Ui *ui)
{
    return (Rect){ui->canvas.size.x - MARGIN - PANEL_WIDTH,
                  ui->canvas.size.y - MARGIN - PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT};
}

/* Over the panel last drawn, which leaves the bottom of the screen to the pilot's own ship. If the
 * left side is full, at the foot of a second column. */
static Rect next_panel(const Ui *ui)
{
    const Rect last = ui->panels.rects[ui->panels.count - 1];
    const Rect above = {last.x, last.y - GAP - PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT};
    return above.y >= HIGHEST_PANEL
               ? above
               : (Rect){last.x + PANEL_WIDTH + GAP, speed_panel(ui).y, PANEL_WIDTH, PANEL_HEIGHT};
}

Rect hud_radar_panel(const Ui *ui)
{
    const Rect below = speed_panel(ui);
    return (Rect){below.x, below.y - GAP - RADAR_HEIGHT, below.width, RADAR_HEIGHT};
}

void hud_draw_instruments(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    hud_draw_weapons(ui, scene,
                     draw_ship_panel(ui, ui->canvas.size.y - MARGIN - PANEL_HEIGHT, scene,
                                     scene->own_ship, view->memory->boosting));
    hud_draw_altitude(ui, view, next_panel(ui));
    hud_draw_approach(ui, view, next_panel(ui));
    draw_speed_panel(ui, view, speed_panel(ui));
    hud_draw_warnings(ui, view);
    hud_draw_radar(ui, view, hud_radar_panel(ui));
}

static const char *watched_name(Roster roster, SeatId followed)
{
    if (followed >= roster.seat_count) {
        return "Free camera";
    }
    return roster.seats[followed].present ? roster.seats[followed].name : "Nobody is flying";
}

void hud_draw_watched(Ui *ui, const HudView *view, SeatId followed)
{
    hud_draw_names(ui, view, followed);
    hud_label_objectives(ui, view);
    hud_outline_objectives(ui, view);
    const SceneCraft *ship = scene_ship(view->scene, followed);
    const Rect heading = {MARGIN, MARGIN - 4, PANEL_WIDTH, 30};
    ui_panel(ui, heading);
    text_in(&ui->canvas, rect_inset(heading, 12),
            (TextStyle){SIZE_LARGE, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s",
            watched_name(view->roster, followed));
    if (ship != NULL) {
        draw_ship_panel(ui, MARGIN + 28, view->scene, ship, false);
    }
}
