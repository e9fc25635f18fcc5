#include "client/input/helm.h"

#include "client/view/camera.h"

#define MOUSE_TURN_RATE (0.09 * DEGREE) /* per pixel */
#define STICK_LOOK_RATE (160 * DEGREE)  /* per second */
#define ZOOM 3.0                        /* times */
#define ZOOM_S 0.07
#define ROLL_FOLLOW_S 0.1
#define DELIBERATE_TURN (4 * DEGREE) /* per second; less is a hand at rest on the mouse */

Helm helm_create(void)
{
    return (Helm){.sight = QUAT_IDENTITY,
                  .mouse_aim = true,
                  .assist = true,
                  .target = NO_SEAT,
                  .magnification = 1};
}

void helm_align(Helm *helm, Quat ship)
{
    helm->sight = ship;
    helm->armed = helm->ejecting = helm->zoomed = false;
    helm->magnification = 1;
    helm->hold = HOLD_STILL;
    helm->framing = false;
    helm->matching &= helm->objective == 0;
}

void helm_begin_hold(Helm *helm, Hold hold, double height)
{
    helm->hold = hold;
    helm->height = height;
    helm->assist = helm->mouse_aim = helm->framing = helm->stale_push = true;
    helm->matching = helm->pushing = helm->rescued = false;
    helm->has_orbited |= hold == HOLD_ORBIT;
}

static Vec2 mouse_turn(const Input *input)
{
    const Controls *controls = &input->controls;
    const Vec2 motion = {input->motion.x, input->motion.y * (controls->inverts_mouse ? -1 : 1)};
    return vec2_scale(motion, MOUSE_TURN_RATE * controls->mouse_percent / 100);
}

/* Pitch up and yaw left. Half of a stick's push is squared, for fine aim near its centre. */
static Vec2 stick_turn(const Input *input)
{
    const Vec2 push = {input_stick(input, ACTION_PITCH_UP) *
                           (input->controls.inverts_stick ? -1 : 1),
                       input_stick(input, ACTION_YAW_LEFT)};
    return vec2_scale(push, (1 + scalar_min(vec2_length(push), 1)) / 2);
}

Vec2 helm_look(const Input *input, double frame_s)
{
    const Vec2 stick = stick_turn(input);
    return vec2_add_scaled(mouse_turn(input), vec2(stick.y, stick.x), -STICK_LOOK_RATE * frame_s);
}

static Vec3 turn_wish(const Input *input)
{
    const Vec3 turn = {input_axis(input, ACTION_PITCH_UP), input_axis(input, ACTION_YAW_LEFT),
                       input_axis(input, ACTION_ROLL_LEFT)};
    const Vec2 stick = stick_turn(input);
    if (vec2_length(stick) == 0) {
        return turn;
    }
    return input_held(input, ACTION_LOOK_AROUND) ? vec3(0, 0, turn.z)
                                                 : vec3(stick.x, stick.y, turn.z);
}

PilotInput helm_hands_off(const Helm *helm)
{
    PilotInput pilot = {.assist = helm->assist, .hold = (uint8_t)helm->hold};
    if (helm->hold == HOLD_ORBIT) {
        pilot.hold_value = (uint16_t)helm->height;
    } else if (helm->matching && helm->objective != 0 && helm->has_holds) {
        pilot.hold = HOLD_OBJECTIVE;
        pilot.hold_value = (uint16_t)(helm->objective - 1);
    } else if (helm->matching && helm->target != NO_SEAT) {
        pilot.target = (uint16_t)(helm->target + 1);
    }
    return pilot;
}

/* Rolls the sight, leaving where it points, to bring its up toward the ship's. Only the twist about
 * the sight is taken, which fades out as the ship comes to face the other way. */
static Quat follow_roll(Quat sight, Quat ship, double frame_s)
{
    const Quat relative = quat_mul(quat_conjugate(sight), ship);
    const Quat twist = quat_normalize((Quat){relative.w, 0, 0, relative.z});
    const double certainty = relative.w * relative.w + relative.z * relative.z;
    const double share = easing_share(frame_s * certainty * certainty, ROLL_FOLLOW_S);
    return quat_normalize(quat_mul(sight, quat_slerp(QUAT_IDENTITY, twist, share)));
}

static uint16_t held_groups(const Input *input)
{
    unsigned groups = 0;
    for (unsigned group = 0; group < THRUSTER_GROUP_COUNT; group++) {
        groups |= (unsigned)input_held(input, ACTION_SLOT_1 + group) << group;
    }
    return (uint16_t)groups;
}

/* Returns the move wish, having ended any hold that it or another key overrides. */
static Vec3 obey_switches(Helm *helm, const Input *input)
{
    helm->armed |= input_pressed(input, ACTION_SELF_DESTRUCT);
    helm->ejecting =
        helm->disabled && (helm->ejecting || input_pressed(input, ACTION_SELF_DESTRUCT));
    helm->assist ^= input_pressed(input, ACTION_ASSIST);
    helm->matching ^= input_pressed(input, ACTION_MATCH_SPEED);

    const Vec3 move = {input_axis(input, ACTION_MOVE_RIGHT), input_axis(input, ACTION_MOVE_UP),
                       -input_axis(input, ACTION_MOVE_FORWARD)};
    const bool moving = vec3_length_squared(move) > 0;
    helm->stale_push &= moving && helm->hold != HOLD_STILL;
    helm->pushing = moving && !helm->stale_push;
    if (!helm->assist || helm->matching ||
        ((helm->hold == HOLD_LANDING || helm->rescued) && helm->pushing)) {
        helm->hold = HOLD_STILL;
    }
    helm->yielding &= helm->hold != HOLD_STILL;
    if (helm->hold == HOLD_STILL && helm->framing) {
        /* The view was looking down, and a ship that turned to follow it might fall. */
        helm->framing = helm->mouse_aim = false;
    }
    return helm->pushing ? move : VEC3_ZERO;
}

/* Moves the sight and aims along it, unless the ship is being turned some other way. Returns the
 * turn wish. */
static Vec3 aim(Helm *helm, const Input *input, Quat ship, double frame_s, PilotInput *pilot)
{
    const bool landing = helm->hold == HOLD_LANDING;
    Vec3 turn = landing ? VEC3_ZERO : turn_wish(input);
    turn.x /= helm->magnification;
    turn.y /= helm->magnification;
    const Vec2 hand = input_held(input, ACTION_LOOK_AROUND) ? vec2(0, 0)
                      : landing                             ? helm_look(input, frame_s)
                                                            : mouse_turn(input);
    const Vec2 look = vec2_scale(hand, 1 / helm->magnification);
    const bool commanding = helm->pushing || vec3_length_squared(turn) > 0 || pilot->groups != 0 ||
                            pilot->fire || pilot->fire_second;
    helm->framing &= !commanding && vec2_length(look) <= DELIBERATE_TURN * frame_s;
    helm->idle_s = commanding || vec2_length(look) > 0 ? 0 : helm->idle_s + frame_s;
    helm->yielding &= landing || !commanding;
    if (turn.x != 0 || turn.y != 0 || pilot->groups != 0) {
        helm->mouse_aim = false;
    } else if (vec2_length(look) > 0 || helm->yielding) {
        helm->mouse_aim = true;
    }
    if (!helm->mouse_aim) {
        helm->sight = ship;
        return turn;
    }
    helm->sight = quat_mul(helm->sight, quat_from_euler(-look.x, -look.y, 0));
    if (helm->yielding) {
        return helm->drift;
    }
    helm->sight = follow_roll(helm->sight, ship, frame_s);
    input_set_aim(pilot, quat_rotate(helm->sight, VEC3_FORWARD));
    return turn;
}

PilotInput helm_steer(Helm *helm, const Input *input, Quat ship, double frame_s)
{
    helm->zoomed ^= input_pressed(input, ACTION_ZOOM);
    helm->magnification =
        scalar_lerp(helm->magnification, helm->zoomed ? ZOOM : 1, easing_share(frame_s, ZOOM_S));
    const Vec3 move = obey_switches(helm, input);
    PilotInput pilot = helm_hands_off(helm);
    if (helm->hold == HOLD_ORBIT && helm->pushing) {
        pilot.hold_value = 0; /* so that the assist does not pull against the pilot */
    }
    pilot.fire = input_held(input, ACTION_FIRE);
    pilot.fire_second = input_held(input, ACTION_FIRE_SECOND);
    pilot.boost = input_held(input, ACTION_BOOST);
    pilot.self_destruct =
        helm->ejecting || (helm->armed && input_held(input, ACTION_SELF_DESTRUCT));
    pilot.groups = held_groups(input);
    const Vec3 turn = aim(helm, input, ship, frame_s, &pilot);
    input_set_wishes(&pilot, move, turn);
    return pilot;
}
