#include "client/screens/school/beacon.h"

#include "client/flight/landmarks.h"
#include "client/hud/pointing.h"
#include "client/screens/school/school.h"

#define TUBE 1.8 /* m */
#define BRIGHTNESS 2.5
#define ARROW_ORBIT 0.2 /* of the screen's size, from its middle: clear of the card */
#define ARROW_SIZE 30.0
#define DOT_RADIUS 3.0
#define SPOT_RADIUS 15.0
#define PULSE_RATE 4.0 /* rad/s */

enum {
    SEGMENTS = 48
};

static void stage_ring(Stage *stage, Vec3 place)
{
    const Vec3 axis = vec3_normalize_or(vec3_sub(place, stage->camera.position), VEC3_FORWARD);
    const Hoop hoop = hoop_about(place, axis, RING_RADIUS);
    const Vec3 light = vec3_scale(colour_light(COLOUR_BEACON), BRIGHTNESS);
    for (int i = 0; i < SEGMENTS; i++) {
        stage_add_glow(stage, (Glow){hoop_point(&hoop, (double)i / SEGMENTS),
                                     hoop_point(&hoop, (i + 1.0) / SEGMENTS), TUBE, TUBE, light,
                                     .tail_share = 1});
    }
}

void beacon_show(Shell *shell, const Camera *camera, Vec3 place)
{
    Canvas *canvas = &shell->ui.canvas;
    stage_ring(&shell->stage, place);
    Vec2 at;
    if (project_in_view(camera, place, &at)) {
        /* Its light alone would be lost against a bright planet. */
        canvas_disc(canvas, at, DOT_RADIUS + 2, (Colour){0, 0, 0, 0.5});
        canvas_disc(canvas, at, DOT_RADIUS, COLOUR_BEACON);
        return;
    }
    const Vec2 way = screen_bearing(camera, place);
    at = screen_orbit(camera, way, ARROW_ORBIT);
    canvas_triangle(canvas, at, way, ARROW_SIZE + 7, (Colour){0, 0, 0, 0.5});
    canvas_triangle(canvas, at, way, ARROW_SIZE, COLOUR_BEACON);
}

void beacon_draw_spot(Ui *ui, Vec2 at)
{
    const double radius = SPOT_RADIUS + 2 * sin(PULSE_RATE * ui->time_s);
    canvas_ring(&ui->canvas, at, radius + 2, 7, (Colour){0, 0, 0, 0.6});
    canvas_ring(&ui->canvas, at, radius, 3, COLOUR_BEACON);
}
