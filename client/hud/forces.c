#include "client/hud/forces.h"

#include "client/ui/labels.h"

#define COLOUR_NET_FORCE ((Colour){1, 0.92, 0.4, 1})
#define COLOUR_TORQUE ((Colour){0.92, 0.55, 1, 1})
#define COLOUR_OUTLINE ((Colour){0, 0, 0, 0.55})

/* An arrow is one ship's radius long at these values, and never longer than LONGEST_ARROW radii. */
#define UNIT_ACCELERATION 22.0 /* m/s^2 */
#define UNIT_SPEED 60.0        /* m/s */
#define UNIT_SPIN_UP 2.0       /* rad/s^2; the torque's arc is then half a circle */
#define LONGEST_ARROW 1.6
#define SHORTEST_ARROW 0.015

#define ARC_RADIUS 0.8 /* ship's radii */
#define ARC_STEPS 28

typedef struct {
    Ui *ui;
    const Camera *camera;
    Vec3 centre;
    double radius;
} Overlay;

bool forces_draw_arrow(Ui *ui, const Camera *camera, Vec3 from, Vec3 to, double width,
                       Colour colour, Vec2 *tip)
{
    Vec2 start;
    if (!camera_project(camera, from, &start) || !camera_project(camera, to, tip)) {
        return false;
    }
    canvas_arrow(&ui->canvas, start, *tip, width + 2, COLOUR_OUTLINE);
    canvas_arrow(&ui->canvas, start, *tip, width, colour);
    return true;
}

void forces_draw_centre_of_mass(Ui *ui, const Camera *camera, Vec3 centre)
{
    Vec2 at;
    if (camera_project(camera, centre, &at)) {
        canvas_disc(&ui->canvas, at, 8.5, (Colour){0.05, 0.05, 0.05, 1});
        canvas_fill(&ui->canvas, (Rect){at.x - 5.5, at.y - 5.5, 5.5, 5.5}, 1, COLOUR_NET_FORCE);
        canvas_fill(&ui->canvas, (Rect){at.x, at.y, 5.5, 5.5}, 1, COLOUR_NET_FORCE);
        canvas_ring(&ui->canvas, at, 7.5, 1.5, COLOUR_NET_FORCE);
    }
}

/* The vector is in ship's radii. */
static bool draw_vector(const Overlay *overlay, Vec3 from, Vec3 vector, double width, Colour colour,
                        Vec2 *tip)
{
    const Vec3 to = vec3_add_scaled(from, vec3_limit(vector, LONGEST_ARROW), overlay->radius);
    return vec3_length(vector) > SHORTEST_ARROW &&
           forces_draw_arrow(overlay->ui, overlay->camera, from, to, width, colour, tip);
}

static TextStyle label_style(Colour colour, Align align)
{
    return (TextStyle){13, colour, align, WEIGHT_BOLD, .plate = true};
}

/* An arc round the torque's axis, the way that it turns the ship. */
static void draw_torque(const Overlay *overlay, Vec3 torque, double spin_up)
{
    const double sweep = scalar_min(PI * sqrt(spin_up / UNIT_SPIN_UP), 1.7 * PI);
    if (spin_up < UNIT_SPIN_UP * SHORTEST_ARROW) {
        return;
    }
    const Vec3 axis = vec3_normalize_or(torque, VEC3_UP);
    const Vec3 toward_top = quat_rotate(overlay->camera->orientation, vec3(0.3, 1, 0.3));
    const Vec3 first = vec3_normalize_or(vec3_reject(toward_top, axis), vec3_perpendicular(axis));
    Vec2 points[ARC_STEPS + 1];
    for (int i = 0; i <= ARC_STEPS; i++) {
        const Quat turn = quat_from_axis_angle(axis, sweep * ((double)i / ARC_STEPS - 0.5));
        const Vec3 point = vec3_add_scaled(overlay->centre, quat_rotate(turn, first),
                                           ARC_RADIUS * overlay->radius);
        if (!camera_project(overlay->camera, point, &points[i])) {
            return;
        }
    }
    Canvas *canvas = &overlay->ui->canvas;
    const Vec2 end = points[ARC_STEPS];
    for (int i = 0; i < ARC_STEPS; i++) {
        canvas_line(canvas, points[i], points[i + 1], 3, COLOUR_TORQUE);
    }
    canvas_triangle(canvas, end, vec2_sub(end, points[ARC_STEPS - 1]), 14, COLOUR_TORQUE);
    ui_label(overlay->ui, vec2(end.x + 12, end.y + 14), label_style(COLOUR_TORQUE, ALIGN_LEFT),
             "torque %.0f kN·m", vec3_length(torque) / 1e3);
}

void forces_draw(Ui *ui, const Camera *camera, const CraftLook *craft, Vec3 velocity)
{
    const Airframe *airframe = craft->airframe;
    const Overlay overlay = {ui, camera, craft_point(craft, airframe->mass.centre),
                             airframe->radius};
    const double radii_per_newton = 1 / (airframe->mass.mass * UNIT_ACCELERATION);
    Vec2 tip;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Thruster *thruster = &airframe->thrusters.items[i];
        const Vec3 force =
            quat_rotate(craft->orientation, vec3_scale(thruster->force, craft->throttles[i]));
        draw_vector(&overlay, craft_point(craft, thruster->position),
                    vec3_scale(force, radii_per_newton), 2, COLOUR_THRUST, &tip);
    }

    const Wrench net = airframe_wrench(airframe, craft->throttles);
    draw_torque(&overlay, quat_rotate(craft->orientation, net.torque),
                vec3_length(eigen_solve(&airframe->mass.principal, net.torque)));
    const Vec3 force = quat_rotate(craft->orientation, net.force);
    if (draw_vector(&overlay, overlay.centre, vec3_scale(force, radii_per_newton), 3.5,
                    COLOUR_NET_FORCE, &tip)) {
        ui_label(ui, vec2(tip.x + 12, tip.y), label_style(COLOUR_NET_FORCE, ALIGN_LEFT),
                 "net force %.0f kN", vec3_length(force) / 1e3);
    }
    if (draw_vector(&overlay, overlay.centre, vec3_scale(velocity, 1 / UNIT_SPEED), 2, COLOUR_GOOD,
                    &tip)) {
        ui_label(ui, vec2(tip.x - 12, tip.y), label_style(COLOUR_GOOD, ALIGN_RIGHT),
                 "velocity %.0f m/s", vec3_length(velocity));
    }
    forces_draw_centre_of_mass(ui, camera, overlay.centre);
}
