/* Where a pilot looks from: behind the ship, from its cockpit, or at its wreck. */
#include "client/flight/framing.h"
#include "client/flight/scenery.h"
#include "client/flight/targeting.h"
#include "client/render/canopy.h"
#include "client/screens/flight/flight_screen.h"

#define WRECK_SLOWING_S 1.5
#define WRECK_VIEW_RADIUS 22.0   /* m: the camera backs off as if from a ship this large */
#define CANOPY_SWAY (3 * DEGREE) /* the most that it trails the sight by, as the nose does */
#define ROCK_CLEARANCE 2.0       /* m */

static void track_ship(FlightScreen *flight, const Scene *scene, const Camera *lens)
{
    const SceneCraft *ship = scene->own_ship;
    const bool new_life = !flight->alive || ship->generation != flight->generation;
    if (new_life) {
        helm_align(&flight->helm, ship->centre.orientation);
        targeting_begin_life(&flight->helm, scene);
        flight->generation = ship->generation;
        flight->view.fate[0] = '\0';
    }
    /* A nose that follows the sight is soon in line with it, so the camera need not back off in
     * every turn. A landed ship, or one that the assist turns, stays as it is. */
    const Quat attitude =
        scene->landed || flight->helm.yielding
            ? quat_mul(quat_conjugate(flight->helm.sight), ship->centre.orientation)
            : QUAT_IDENTITY;
    flight->velocity = ship->centre.velocity;
    flight->subject = (ChaseSubject){
        .position = ship->centre.position,
        .acceleration = scene_craft_thrust(ship),
        .heading = flight->helm.sight,
        .boom = framing_boom(ship->airframe, attitude, lens),
    };
    if (new_life) {
        const double zoom = flight->chase.zoom;
        flight->chase = chase_camera_create(&flight->subject);
        flight->chase.zoom = zoom > 0 ? zoom : flight->chase.zoom;
    }
}

static void track_wreck(FlightScreen *flight, double frame_s)
{
    ChaseSubject *subject = &flight->subject;
    flight->velocity = vec3_scale(flight->velocity, 1 - easing_share(frame_s, WRECK_SLOWING_S));
    subject->position = vec3_add_scaled(subject->position, flight->velocity, frame_s);
    subject->acceleration = VEC3_ZERO;
    const Vec3 boom = chase_usual_boom(WRECK_VIEW_RADIUS);
    subject->boom = subject->boom.z > boom.z ? subject->boom : boom;
}

/* It slides over a rock's surface, which is smoother than a boom that shortens. */
static Vec3 outside_rocks(const Scene *scene, Vec3 position)
{
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        const Vec3 offset = vec3_sub(position, rock->motion.position);
        const double reach = rock->radius + ROCK_CLEARANCE;
        if (vec3_length_squared(offset) < reach * reach) {
            position =
                vec3_add_scaled(rock->motion.position, vec3_normalize_or(offset, VEC3_UP), reach);
        }
    }
    return position;
}

static bool is_in_cockpit(const Shell *shell, const Scene *scene)
{
    return scene->own_ship != NULL && shell->preferences.cockpit;
}

Camera flight_move_camera(FlightScreen *flight, const Shell *shell, const Scene *scene,
                          double frame_s)
{
    const Input *input = &shell->input;
    const Camera lens = camera_create(
        VEC3_ZERO, QUAT_IDENTITY, shell->preferences.field_of_view * DEGREE, shell->ui.canvas.size);
    if (scene->own_ship != NULL) {
        track_ship(flight, scene, &lens);
    } else {
        track_wreck(flight, frame_s);
    }
    flight->alive = scene->own_ship != NULL;
    flight->view.magnification = flight->alive ? flight->helm.magnification : 1;
    if (flight_has_controls(flight) && (!flight->alive || input_held(input, ACTION_LOOK_AROUND))) {
        chase_camera_swing(&flight->chase, helm_look(input, frame_s));
    } else {
        chase_camera_settle(&flight->chase, frame_s);
    }
    chase_camera_zoom(&flight->chase, flight->shows_menu ? 0 : input->wheel);
    chase_camera_follow(&flight->chase, &flight->subject, frame_s);
    Camera camera = chase_camera_view(&flight->chase, shell->ui.canvas.size);
    camera.focal_length = lens.focal_length;
    if (is_in_cockpit(shell, scene)) {
        const SceneCraft *ship = scene->own_ship;
        camera.position = motion_at_offset(ship->grid, framing_cockpit(ship->airframe)).position;
    } else {
        camera = framing_above_planets(scene, camera, flight->subject.position);
    }
    camera.position = scene_above_ground(scene, outside_rocks(scene, camera.position));
    return camera;
}

void flight_stage_cockpit(const FlightScreen *flight, Shell *shell, const Scene *scene)
{
    if (!is_in_cockpit(shell, scene)) {
        return;
    }
    const SceneCraft *ship = scene->own_ship;
    const Quat heading = flight->chase.heading;
    const Vec3 trail =
        quat_to_rotation_vector(quat_mul(quat_conjugate(heading), ship->centre.orientation));
    const Vec3 sway = vec3_scale(trail, CANOPY_SWAY / (vec3_length(trail) + 4 * CANOPY_SWAY) /
                                            flight->helm.magnification);
    const Vec2 slopes = vec2_scale(camera_slopes(&flight->view.camera), flight->helm.magnification);
    stage_add_canopy(&shell->stage, quat_mul(heading, quat_from_angular_velocity(sway, 1)), slopes,
                     pilot_colour(scene->mode, ship->team, ship->owner));
}
