/* Experiments with one pilot in an empty arena, where nothing is destroyed. */
#include "shared/game/lead.h"
#include "tests/net/measures.h"
#include "tests/net/staging.h"
#include "tests/net/witness.h"

static Rig *empty_arena(const Trial *trial, uint32_t asteroids, uint32_t pilots)
{
    RigDef def = trial->rig;
    def.server.asteroid_count = asteroids;
    def.server.rules.damage = false;
    def.server.rules.arena.boil_off = 0; /* the drills are in open space */
    Rig *rig = rig_create(&def);
    for (uint32_t i = 0; i < pilots; i++) {
        rig_add_client(rig, (ClientDef){0}, POOR_LINK);
    }
    rig_await_play(rig, 10);
    rig_run(rig, 5);
    return rig;
}

static Motion at_rest(Vec3 position)
{
    return (Motion){.position = position, .orientation = QUAT_IDENTITY};
}

typedef struct {
    Guest *guest;
    uint32_t frames; /* since the key went down */
    bool waiting;
    Samples delays;
} Keyboard;

static void look_for_flames(void *context)
{
    Keyboard *keyboard = context;
    const SceneCraft *ship = client_scene(keyboard->guest->client)->own_ship;
    keyboard->frames++;
    for (uint32_t i = 0; keyboard->waiting && i < ship->airframe->thrusters.count; i++) {
        if (ship->throttles[i] > 0) {
            keyboard->waiting = false;
            LIST_APPEND(keyboard->delays, keyboard->frames);
        }
    }
}

Spread measure_key_press(const Trial *trial, double frames_per_second)
{
    Rig *rig = empty_arena(trial, 0, 1);
    Guest *guest = rig->guests.items[0];
    Keyboard keyboard = {.guest = guest};
    guest->frame_s *= TICKS_PER_SECOND / frames_per_second;
    guest->after_frame = (Hook){look_for_flames, &keyboard};
    for (const double end_s = rig->now_s + trial->duration_s; rig->now_s < end_s;) {
        PilotInput pressed = {0};
        input_set_wishes(&pressed, random_direction(&rig->random), VEC3_ZERO);
        client_set_input(guest->client, &pressed);
        keyboard.frames = 0;
        keyboard.waiting = true;
        rig_run(rig, 0.1);
        if (keyboard.waiting) {
            LIST_APPEND(keyboard.delays, INFINITY);
        }
        keyboard.waiting = false;
        client_set_input(guest->client, &(PilotInput){0});
        rig_run(rig, random_between(&rig->random, 0.1, 0.2));
    }
    rig_destroy(rig);
    return samples_finish(&keyboard.delays);
}

typedef struct {
    Guest *gunner;
    SeatId target;
    bool trigger;
    Vec3 offset;    /* of the aim from the marker */
    double nearest; /* m from the target to the gunner's nearest shot in the last frame */
    uint32_t shot_count;
    bool hit, seen, confirmed;
} Range;

/* Keeps the nose on the lead marker, making up for the assist's lag as a hand does. */
static void aim_at_lead_marker(Range *range, const SceneCraft *own, const SceneCraft *target)
{
    const Airframe *airframe = own->airframe;
    Vec3 lead = VEC3_FORWARD;
    lead_point(vec3_sub(target->centre.position, own->centre.position),
               vec3_sub(target->centre.velocity, own->centre.velocity),
               airframe_figures(airframe, airframe->guns.items[0].part)->shot_speed, &lead);
    lead = vec3_normalize_or(lead, VEC3_FORWARD);
    const Vec3 behind = vec3_sub(lead, quat_rotate(own->grid.orientation, VEC3_FORWARD));
    range->offset = vec3_limit(vec3_add_scaled(range->offset, behind, 0.08), 0.03);
    PilotInput input = {.assist = true, .fire = range->trigger};
    input_set_aim(&input, vec3_add(lead, range->offset));
    client_set_input(range->gunner->client, &input);
    range->trigger = false;
}

static void take_aim(void *context)
{
    Range *range = context;
    const Scene *scene = client_scene(range->gunner->client);
    const SceneCraft *target = &scene->crafts[scene->craft_count - 1];
    aim_at_lead_marker(range, scene->own_ship, target);

    double nearest = INFINITY;
    for (uint32_t i = 0; i < scene->shot_count; i++) {
        nearest =
            scalar_min(nearest, vec3_distance(scene->shots[i].position, target->centre.position));
    }
    /* A shot moves 10 m in a frame. */
    range->seen |=
        scene->shot_count < range->shot_count && range->nearest < target->airframe->radius + 10;
    range->shot_count = scene->shot_count;
    range->nearest = nearest;
    ClientEvent event;
    while (client_next_event(range->gunner->client, &event)) {
        range->confirmed |= event.type == CLIENT_EVENT_HIT && event.victim == range->target;
    }
}

static void note_hits(void *context)
{
    Range *range = context;
    const World *world = rig_world(range->gunner->rig);
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        range->hit |=
            event->type == EVENT_SHOT_HIT && world_seat_of(world, event->other) == range->target;
    }
}

Marksmanship measure_marksmanship(const Trial *trial)
{
    const double aiming_s = 3;
    Rig *rig = empty_arena(trial, 0, 2);
    Range range = {.gunner = rig->guests.items[0], .target = guest_seat(rig->guests.items[1])};
    range.gunner->after_frame = (Hook){take_aim, &range};
    rig->after_tick = (Hook){note_hits, &range};
    Marksmanship result = {0};
    for (const double end_s = rig->now_s + trial->duration_s; rig->now_s < end_s;) {
        /* It shows its back or its belly, and is dead ahead when the gunner fires. */
        const double bearing = random_between(&rig->random, 0, 2 * PI);
        const Vec3 velocity =
            vec3_scale(vec3(cos(bearing), sin(bearing), 0), random_between(&rig->random, 50, 100));
        const Vec3 ahead = vec3_add_scaled(stage_open_space(rig), VEC3_FORWARD, 500);
        stage_ship(rig, guest_seat(range.gunner), at_rest(stage_open_space(rig)));
        stage_ship(rig, range.target,
                   (Motion){.position = vec3_add_scaled(ahead, velocity, -aiming_s),
                            .velocity = velocity,
                            .orientation = quat_look_at(velocity, VEC3_FORWARD)});
        rig_run(rig, aiming_s);
        range.hit = range.seen = range.confirmed = false;
        range.trigger = true;
        rig_run(rig, 2);
        result.volleys++;
        result.hit += range.hit;
        result.seen += range.seen;
        result.confirmed += range.confirmed;
    }
    rig_destroy(rig);
    return result;
}

typedef struct {
    Witness *witness;
    Truth truth;
    uint64_t deflected_tick; /* 0 once it has struck */
    Vec3 position_before;    /* of the asteroid, at the start of the step */
    Strikes result;
} Gauntlet;

static bool drew_asteroid(const Gauntlet *gauntlet, uint64_t tick)
{
    const Frame *frame = witness_frame_before(gauntlet->witness, (double)tick);
    for (uint32_t i = 0; frame != NULL && i < frame->asteroids.count; i++) {
        const Motion *drawn = &frame->asteroids.items[i].motion;
        const Vec3 position = vec3_add_scaled(drawn->position, drawn->velocity,
                                              ((double)tick - frame->tick) * TICK_SECONDS);
        if (frame->asteroids.items[i].id == 0) {
            return vec3_distance(position, gauntlet->position_before) < STRIKE_TOLERANCE;
        }
    }
    return false;
}

static void note_strike(void *context)
{
    Gauntlet *gauntlet = context;
    const World *world = rig_world(gauntlet->witness->guest->rig);
    const BodyId asteroid = world->physics.bodies.first[BODY_ASTEROID];
    truth_record(&gauntlet->truth, world);
    witness_judge(gauntlet->witness, &gauntlet->truth);
    if (gauntlet->deflected_tick != 0 &&
        gauntlet->truth.struck_tick[gauntlet->witness->focus] == world->tick) {
        if (world->tick - 1 - gauntlet->deflected_tick > WARNING_TICKS) {
            gauntlet->result.count++;
            gauntlet->result.drawn += drew_asteroid(gauntlet, world->tick - 1);
        }
        gauntlet->deflected_tick = 0;
    }
    gauntlet->position_before = world->physics.bodies.position[asteroid];
}

Strikes measure_asteroid_strikes(const Trial *trial)
{
    const double speed = 60; /* m/s */
    Rig *rig = empty_arena(trial, 2, 1);
    Guest *guest = rig->guests.items[0];
    const World *world = rig_world(rig);
    Findings findings = {0};
    Gauntlet gauntlet = {.witness = witness_create(guest, guest_seat(guest), &findings),
                         .truth = truth_create(world)};
    rig->after_tick = (Hook){note_strike, &gauntlet};
    const Vec3 place = stage_open_space(rig);
    /* The ship's outline is about 5 m from its middle. */
    const double reach =
        world->physics.bodies.radius[world->physics.bodies.first[BODY_ASTEROID]] + 5;
    for (const double end_s = rig->now_s + trial->duration_s; rig->now_s < end_s;) {
        const Vec3 heading = random_direction(&rig->random);
        const double distance = reach + speed * random_between(&rig->random, 0.3, 0.6);
        stage_ship(rig, guest_seat(guest), at_rest(place));
        stage_deflection(rig, 0, 1, vec3_add_scaled(place, heading, -distance),
                         vec3_scale(heading, speed));
        gauntlet.deflected_tick = world->tick;
        rig_run(rig, 0.8);
    }
    witness_destroy(gauntlet.witness);
    findings_free(&findings);
    truth_free(&gauntlet.truth);
    rig_destroy(rig);
    return gauntlet.result;
}
