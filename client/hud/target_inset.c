/* The target close up, turned as the pilot sees it. Its paint is left out, so that colour can tell
 * of damage, and of what the lead marker is for. */
#include "client/flight/subsystems.h"
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/render/craft.h"
#include "client/ui/key_hints.h"

#define PADDING 10.0
#define ROW 16.0
#define FIGURES_HEIGHT 98.0 /* of all but the picture */
#define HIGHEST_TOP 96.0    /* on a short screen the picture shrinks, to leave the news some room */
#define PICTURE_HEIGHT 136.0
#define LEAST_PICTURE 60.0

#define SOUND_PAINT ((Vec3){0.3, 0.33, 0.38})
#define TINTED_PAINT 0.5
#define TINT_GLOW 0.25
#define LOST_SCALE 0.3        /* of a part's size, for the red speck where it was */
#define FINE_PART_TEXELS 14.0 /* a part that spans fewer is drawn with its far model */

static Prop part_look(const Airframe *airframe, uint16_t part, Subsystem aimed_at)
{
    const double condition = airframe_part_condition(airframe, part);
    const bool aimed = aimed_at != SUBSYSTEM_HULL && subsystem_of(airframe, part) == aimed_at;
    Prop prop = part_prop(airframe->blueprint->parts[part], COLOUR_MUTED);
    prop.paint = SOUND_PAINT;
    if (condition < 1 || aimed) {
        const Vec3 tint = condition < 1 ? vec3_lerp(colour_light(COLOUR_DANGER),
                                                    colour_light(COLOUR_WARNING), condition)
                                        : colour_light(COLOUR_ACCENT);
        prop.paint = vec3_scale(tint, TINTED_PAINT);
        prop.rim = vec3_scale(tint, TINT_GLOW * (aimed ? 4 : 1));
    }
    prop.scale *= condition > 0 ? 1 : LOST_SCALE;
    return prop;
}

/* The whole design is framed, so that the picture holds still as parts go. */
static void pose(CloseUp *close_up, const HudView *view, const SceneCraft *target)
{
    const Airframe *airframe = target->airframe;
    const Camera *camera = view->camera;
    const Quat toward = quat_look_at(
        vec3_normalize_or(vec3_sub(target->centre.position, view->scene->own_ship->centre.position),
                          VEC3_FORWARD),
        quat_rotate(camera->orientation, VEC3_UP));
    Vec3 centres[DESIGN_MAX_PARTS] = {{0, 0, 0}};
    close_up->count = airframe->blueprint->part_count;
    for (uint16_t i = 0; i < close_up->count; i++) {
        close_up->props[i] = part_look(airframe, i, view->helm->subsystem);
        centres[i] = close_up->props[i].position;
    }
    close_up->camera = portrait_camera(
        centres, close_up->count, quat_mul(quat_conjugate(target->centre.orientation), toward));
    const bool fine = camera_apparent_size(&close_up->camera, airframe->mass.centre, CELL_SIZE) >
                      FINE_PART_TEXELS;
    for (uint16_t i = 0; i < close_up->count; i++) {
        const PartShape shape = airframe_figures(airframe, i)->shape;
        close_up->models[i] = airframe->health.items[i] == 0 ? MODEL_FAR_PART
                              : fine                         ? (Model)shape
                                                             : far_model(shape);
    }
}

static void draw_picture(Canvas *canvas, Rect area, const HudView *view, const SceneCraft *target,
                         CloseUp *close_up)
{
    const double scale = area.height / PORTRAIT_HEIGHT;
    const Rect picture = rect_around(rect_centre(area), PORTRAIT_WIDTH * scale, area.height);
    pose(close_up, view, target);
    canvas_portrait(canvas, picture, CLOSE_UP_TILE);
    Vec2 at;
    if (view->helm->subsystem != SUBSYSTEM_HULL &&
        camera_project(&close_up->camera, subsystems_aim_point(view->helm, target->airframe),
                       &at)) {
        at = vec2_add_scaled(vec2(picture.x, picture.y), at, scale);
        canvas_diamond(canvas, at, 22, 4, COLOUR_DIALOG);
        canvas_diamond(canvas, at, 20, 2, COLOUR_DANGER);
    }
}

static void draw_subsystem(Ui *ui, Rect cell, const Airframe *airframe, Subsystem subsystem,
                           bool aimed)
{
    static const char *const NAMES[SUBSYSTEM_COUNT] = {"Hull", "Guns", "Engines", "Core"};
    const SubsystemCount count = subsystem_count(airframe, subsystem);
    const bool counted = subsystem == SUBSYSTEM_GUNS || subsystem == SUBSYSTEM_ENGINES;
    const double share = counted ? count.living / scalar_max(count.built, 1)
                         : subsystem == SUBSYSTEM_CORE
                             ? airframe_part_condition(airframe, airframe->blueprint->core)
                             : airframe_condition(airframe);
    if (aimed) {
        canvas_fill(&ui->canvas, cell, 4, colour_faded(COLOUR_ACCENT, 0.16));
        canvas_outline(&ui->canvas, cell, 4, 1, COLOUR_ACCENT);
    }
    cell = rect_inset(cell, 2);
    text_in(&ui->canvas, rect_cut_top(&cell, ROW, 0),
            (TextStyle){11, aimed ? COLOUR_ACCENT : COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
            NAMES[subsystem]);
    const TextStyle style = {SIZE_CAPTION,
                             share == 1    ? COLOUR_TEXT
                             : share > 0.4 ? COLOUR_WARNING
                                           : COLOUR_DANGER,
                             ALIGN_CENTRE, .weight = WEIGHT_BOLD};
    if (counted) {
        text_in(&ui->canvas, cell, style, "%u/%u", count.living, count.built);
    } else {
        text_in(&ui->canvas, cell, style, "%.0f%%", share * 100);
    }
}

static void draw_heading(Canvas *canvas, Rect row, const HudView *view, const SceneCraft *target)
{
    const Motion *own = &view->scene->own_ship->centre;
    const double closing =
        vec3_dot(vec3_sub(own->velocity, target->centre.velocity),
                 vec3_normalize_or(vec3_sub(target->centre.position, own->position), VEC3_ZERO));
    text_in(canvas, rect_cut_left(&row, row.width * 0.52, 0),
            (TextStyle){SIZE_BODY, COLOUR_TARGET, .weight = WEIGHT_BOLD}, "%s",
            roster_name(view->roster, target->owner));
    text_in(canvas, row, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
            "%s %.0f m/s", closing > -0.5 ? "closing" : "opening", fabs(closing));
}

static void draw_keys(Ui *ui, Rect row, bool zoomed)
{
    const KeyHint hints[] = {{"Aim at", ACTION_AIM_AT, 1, NULL},
                             {zoomed ? "Zoom out" : "Zoom", ACTION_ZOOM, 1, NULL}};
    if (!ui->input->on_controller) {
        ui_key_line(ui, rect_centre(row), hints, COUNT_OF(hints));
    }
}

void hud_draw_target(Ui *ui, const HudView *view, Portraits *portraits)
{
    const SceneCraft *target = scene_enemy(view->scene, view->helm->target);
    if (target == NULL) {
        return;
    }
    const Rect radar = hud_radar_panel(ui);
    const double bottom = radar.y - GAP;
    const double picture =
        scalar_clamp(bottom - HIGHEST_TOP - FIGURES_HEIGHT, LEAST_PICTURE, PICTURE_HEIGHT);
    const Rect panel = {radar.x, bottom - picture - FIGURES_HEIGHT, radar.width,
                        picture + FIGURES_HEIGHT};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, PADDING);
    draw_heading(&ui->canvas, rect_cut_top(&inside, ROW, 2), view, target);
    draw_picture(&ui->canvas, rect_cut_top(&inside, picture, 2), view, target,
                 &portraits->close_up);
    Rect row = rect_cut_top(&inside, 2 * ROW + 2, 5);
    for (Subsystem subsystem = 0; subsystem < SUBSYSTEM_COUNT; subsystem++) {
        draw_subsystem(ui, rect_cut_left(&row, inside.width / (int)SUBSYSTEM_COUNT, 0),
                       target->airframe, subsystem, subsystem == view->helm->subsystem);
    }
    draw_keys(ui, inside, view->helm->zoomed);
}
