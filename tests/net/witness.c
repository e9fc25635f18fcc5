#include "tests/net/witness.h"

#define SHIP_RANGE 500.0    /* m */
#define STRIKING_RANGE 80.0 /* m */

enum {
    SETTLING_TICKS = TICKS_PER_SECOND /* after a blow, for its news to come and be faded in */
};

void findings_free(Findings *findings)
{
    free(findings->own_errors.items);
    free(findings->corrections.items);
    free(findings->distances.items);
    free(findings->angles.items);
    free(findings->jumps.items);
    free(findings->delays_s.items);
}

static Frame *frame_at(Witness *witness, uint64_t number)
{
    return &witness->frames[number % COUNT_OF(witness->frames)];
}

static void keep_surroundings(Frame *frame, const Scene *scene, Vec3 centre)
{
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        if (craft->is_ship && vec3_distance(craft->centre.position, centre) < SHIP_RANGE) {
            LIST_APPEND(frame->ships, (DrawnShip){craft->id, craft->generation, craft->grid});
        }
    }
    for (uint32_t i = 0; i < scene->shot_count; i++) {
        if (vec3_distance(scene->shots[i].position, centre) < STRIKING_RANGE) {
            LIST_APPEND(frame->shots, scene->shots[i]);
        }
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        if (vec3_distance(scene->asteroids[i].motion.position, centre) < STRIKING_RANGE) {
            LIST_APPEND(frame->asteroids, scene->asteroids[i]);
        }
    }
}

static void keep_frame(void *context)
{
    Witness *witness = context;
    const Scene *scene = client_scene(witness->guest->client);
    if (scene == NULL || witness->drawn - witness->judged + 1 >= COUNT_OF(witness->frames)) {
        return;
    }
    const NetStatistics statistics = client_statistics(witness->guest->client);
    const double rewind_s =
        (frame_at(witness, witness->drawn - 1)->tick - scene->tick) * TICK_SECONDS;
    witness->findings->rewind_s = scalar_max(witness->findings->rewind_s, rewind_s);
    Frame *frame = frame_at(witness, witness->drawn++);
    frame->tick = scene->tick;
    frame->correction = statistics.snapshots > witness->snapshots ? statistics.correction : -1;
    frame->ships.count = frame->shots.count = frame->asteroids.count = 0;
    witness->snapshots = statistics.snapshots;
    LIST_APPEND(witness->findings->delays_s, -statistics.lead_s);
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        if (scene->crafts[i].id == witness->focus) {
            keep_surroundings(frame, scene, scene->crafts[i].centre.position);
        }
    }
}

Witness *witness_create(Guest *guest, SeatId focus, Findings *findings)
{
    Witness *witness = memory_allocate(1, sizeof *witness);
    witness->guest = guest;
    witness->focus = focus;
    witness->findings = findings;
    guest->after_frame = (Hook){keep_frame, witness};
    return witness;
}

void witness_destroy(Witness *witness)
{
    witness->guest->after_frame = (Hook){0};
    for (size_t i = 0; i < COUNT_OF(witness->frames); i++) {
        free(witness->frames[i].ships.items);
        free(witness->frames[i].shots.items);
        free(witness->frames[i].asteroids.items);
    }
    free(witness);
}

/* A jump is a change in the error from one frame to the next. */
static void judge_jump(Findings *findings, const Truth *truth, const Frame *previous,
                       const DrawnShip *ship, Vec3 error)
{
    for (uint32_t i = 0; i < previous->ships.count; i++) {
        const DrawnShip *was = &previous->ships.items[i];
        Motion real;
        if (was->seat == ship->seat &&
            truth_at(truth, was->seat, ship->life, previous->tick, &real)) {
            LIST_APPEND(findings->jumps,
                        vec3_distance(error, vec3_sub(was->grid.position, real.position)));
        }
    }
}

static void judge_frame(Witness *witness, const Truth *truth, const Frame *frame,
                        const Frame *previous)
{
    Findings *findings = witness->findings;
    for (uint32_t i = 0; i < frame->ships.count; i++) {
        const DrawnShip *ship = &frame->ships.items[i];
        Motion real;
        if (!truth_at(truth, ship->seat, ship->life, frame->tick, &real)) {
            continue;
        }
        const Vec3 error = vec3_sub(ship->grid.position, real.position);
        if (ship->seat != guest_seat(witness->guest)) {
            LIST_APPEND(findings->distances, vec3_length(error));
            LIST_APPEND(findings->angles,
                        quat_angle_between(ship->grid.orientation, real.orientation) / DEGREE);
            judge_jump(findings, truth, previous, ship, error);
        } else if (frame->tick > (double)(truth->struck_tick[ship->seat] + SETTLING_TICKS)) {
            LIST_APPEND(findings->own_errors, vec3_length(error));
            if (frame->correction >= 0) {
                LIST_APPEND(findings->corrections, frame->correction);
            }
        }
    }
}

void witness_judge(Witness *witness, const Truth *truth)
{
    const double reached = (double)rig_world(witness->guest->rig)->tick;
    for (; witness->judged < witness->drawn && frame_at(witness, witness->judged)->tick < reached;
         witness->judged++) {
        judge_frame(witness, truth, frame_at(witness, witness->judged),
                    frame_at(witness, witness->judged - 1));
    }
}

const Frame *witness_frame_before(const Witness *witness, double tick)
{
    const Frame *latest = NULL;
    for (size_t i = 0; i < COUNT_OF(witness->frames); i++) {
        const Frame *frame = &witness->frames[i];
        if (frame->tick <= tick && (latest == NULL || frame->tick > latest->tick)) {
            latest = frame;
        }
    }
    return latest;
}
