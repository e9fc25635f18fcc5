#include "client/flight/watcher.h"

#include "client/flight/framing.h"
#include "client/flight/scenery.h"
#include "client/flight/targeting.h"

#define FREE_SPEED 120.0 /* m/s */
#define ROLL_RATE 1.5    /* rad/s */
#define HEADING_S 0.35   /* slower than a pilot's camera, since a watcher expects no turn */
#define JUMP 150.0       /* m in one frame: a respawn or a seek */

Watcher watcher_create(void)
{
    const ChaseSubject subject = {
        {0, 600, 1500}, .heading = QUAT_IDENTITY, .boom = chase_usual_boom(0)};
    return (Watcher){.followed = NO_SEAT,
                     .field_of_view = STANDARD_FIELD_OF_VIEW,
                     .subject = subject,
                     .chase = chase_camera_create(&subject),
                     .orientation = QUAT_IDENTITY};
}

void watcher_follow(Watcher *watcher, SeatId seat)
{
    watcher->followed = seat;
    watcher->free = false;
}

/* The next seat with a ship, going that way round; the same if there is none. */
static SeatId next_ship(const Scene *scene, SeatId from, int step)
{
    SeatId best = from;
    uint32_t least = UINT32_MAX;
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        const uint32_t gap = (step > 0 ? craft->id - from : from - craft->id) - 1; /* it wraps */
        if (craft->is_ship && gap < least) {
            least = gap;
            best = craft->id;
        }
    }
    return best;
}

static void fly_free(Watcher *watcher, const Input *input, Vec2 look, double frame_s)
{
    const Vec3 move = {input_axis(input, ACTION_MOVE_RIGHT), input_axis(input, ACTION_MOVE_UP),
                       -input_axis(input, ACTION_MOVE_FORWARD)};
    const double roll = input_axis(input, ACTION_ROLL_LEFT) * ROLL_RATE * frame_s;
    watcher->orientation =
        quat_normalize(quat_mul(watcher->orientation, quat_from_euler(-look.x, -look.y, roll)));
    watcher->velocity = quat_rotate(watcher->orientation, vec3_scale(move, FREE_SPEED));
    watcher->position = vec3_add_scaled(watcher->position, watcher->velocity, frame_s);
}

static void follow_ship(Watcher *watcher, const SceneCraft *ship, double frame_s, Vec2 size)
{
    ChaseSubject *subject = &watcher->subject;
    const bool jumped = vec3_distance(ship->centre.position, subject->position) > JUMP;
    subject->heading = quat_slerp(subject->heading, ship->centre.orientation,
                                  jumped ? 1 : easing_share(frame_s, HEADING_S));
    subject->position = ship->centre.position;
    const Camera lens = camera_create(VEC3_ZERO, QUAT_IDENTITY, watcher->field_of_view, size);
    subject->boom = framing_boom(ship->airframe, QUAT_IDENTITY, &lens);
    watcher->velocity = ship->centre.velocity;
    if (jumped) {
        watcher->chase.heading = subject->heading;
        watcher->chase.boom = subject->boom;
    }
}

static bool is_vacant(const Scene *scene, Roster roster, SeatId seat)
{
    return seat >= roster.seat_count ||
           (!roster.seats[seat].present && scene_ship(scene, seat) == NULL);
}

Camera watcher_update(Watcher *watcher, const Scene *scene, Roster roster, const Input *input,
                      Vec2 look, double frame_s, Vec2 size)
{
    const int step = input == NULL ? 0
                                   : input_tapped(input, ACTION_NEXT_SHIP) -
                                         input_tapped(input, ACTION_PREVIOUS_SHIP);
    if (step != 0 || (!watcher->free && is_vacant(scene, roster, watcher->followed))) {
        watcher_follow(watcher, next_ship(scene, watcher->followed, step < 0 ? -1 : 1));
    }
    watcher->free ^= input != NULL && input_pressed(input, ACTION_CAMERA);
    const SceneCraft *ship = scene_ship(scene, watcher->followed);
    watcher->velocity = VEC3_ZERO;
    if (ship != NULL) {
        follow_ship(watcher, ship, frame_s, size);
    }
    if (!watcher->free) {
        chase_camera_swing(&watcher->chase, look);
        chase_camera_zoom(&watcher->chase, input != NULL ? input->wheel : 0);
    }
    chase_camera_follow(&watcher->chase, &watcher->subject, frame_s);
    Camera camera = chase_camera_view(&watcher->chase, size);
    if (!watcher->free) {
        camera = framing_above_planets(scene, camera, watcher->subject.position);
        watcher->position = camera.position;
        watcher->orientation = camera.orientation;
    } else if (input != NULL) {
        fly_free(watcher, input, look, frame_s);
    }
    camera.position = watcher->position = scene_above_ground(scene, watcher->position);
    camera.orientation = watcher->orientation;
    return camera;
}
