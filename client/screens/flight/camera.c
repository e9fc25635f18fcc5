/* Where a pilot looks from: behind the ship, from its cockpit, or at its wreck. */
#include "client/flight/scenery.h"
#include "client/flight/targeting.h"
#include "client/screens/flight/flight_screen.h"

#define WRECK_SLOWING_S 1.5
#define WRECK_VIEW_RADIUS 22.0 /* m: the camera backs off as if from a ship this large */
#define EYE_HEIGHT 2.6         /* m above the centre of the topmost part */
#define ROCK_CLEARANCE 2.0     /* m */
#define SHAKE_S 0.3
#define SHAKE_ANGLE (0.35 * DEGREE)

static void track_ship(FlightScreen *flight, const SceneCraft *ship)
{
    const bool new_life = !flight->alive || ship->generation != flight->generation;
    if (new_life) {
        helm_align(&flight->helm, ship->centre.orientation);
        flight->generation = ship->generation;
        flight->view.fate[0] = '\0';
    }
    flight->velocity = ship->centre.velocity;
    flight->subject = (ChaseSubject){
        .position = ship->centre.position,
        .acceleration = scene_craft_thrust(ship),
        .heading = flight->helm.sight,
        .radius = ship->airframe->radius,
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
    subject->radius = scalar_max(subject->radius, WRECK_VIEW_RADIUS);
}

/* Above the core, and clear of whatever is built on top of it or before it. */
static Vec3 cockpit_of(const SceneCraft *ship)
{
    const Airframe *airframe = ship->airframe;
    Vec3 eye = cell_centre(airframe->blueprint->parts[airframe->blueprint->core].at);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 block = airframe->blocks.items[i].centre;
        if (fabs(block.x - eye.x) <= CELL_SIZE && block.z <= eye.z) {
            eye.y = scalar_max(eye.y, block.y);
        }
    }
    eye.y += EYE_HEIGHT;
    return motion_at_offset(ship->grid, eye).position;
}

static Quat shaken(Quat orientation, double since_hit_s)
{
    const double angle = SHAKE_ANGLE * scalar_max(1 - since_hit_s / SHAKE_S, 0);
    return quat_mul(orientation, quat_from_euler(angle * sin(70 * since_hit_s),
                                                 angle * sin(93 * since_hit_s), 0));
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

Camera flight_move_camera(FlightScreen *flight, const Shell *shell, const Scene *scene,
                          double frame_s)
{
    const Input *input = &shell->input;
    if (scene->own_ship != NULL) {
        track_ship(flight, scene->own_ship);
    } else {
        track_wreck(flight, frame_s);
    }
    flight->alive = scene->own_ship != NULL;
    if (flight_has_controls(flight) && (!flight->alive || input_held(input, ACTION_LOOK_AROUND))) {
        chase_camera_swing(&flight->chase, helm_look(input, frame_s));
    } else {
        chase_camera_settle(&flight->chase, frame_s);
    }
    chase_camera_zoom(&flight->chase, flight->shows_menu ? 0 : input->wheel);
    chase_camera_follow(&flight->chase, &flight->subject, frame_s);
    Camera camera = chase_camera_view(&flight->chase, shell->ui.canvas.size);
    if (scene->own_ship != NULL && shell->preferences.cockpit) {
        camera.position = cockpit_of(scene->own_ship);
    }
    if (shell->preferences.shakes) {
        camera.orientation =
            shaken(camera.orientation, shell->ui.time_s - flight->view.memory.hit_taken_s);
    }
    camera.position = scene_above_ground(scene, outside_rocks(scene, camera.position));
    return camera;
}
