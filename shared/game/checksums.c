#include "shared/game/checksums.h"

#include <string.h>

const char *const SUBSYSTEM_NAMES[SUBSYSTEM_COUNT] = {
    [BODY_PLANET] = "planets", [BODY_ASTEROID] = "asteroids", [BODY_HULL] = "ships",
    [BODY_SHOT] = "shots",     [SUBSYSTEM_MATCH] = "match",
};

static uint64_t bits_of(double value)
{
    uint64_t word;
    memcpy(&word, &value, sizeof word);
    return word;
}

/* Odd weights, so that a change in any one word always shows. */
static uint64_t weigh(Vec3 v)
{
    return bits_of(v.x) + 3 * bits_of(v.y) + 5 * bits_of(v.z);
}

static uint64_t sum_bodies(const Bodies *bodies, BodyKind kind)
{
    uint64_t sum = 0;
    for (BodyId body = bodies_next_alive(bodies, bodies->first[kind]);
         body < bodies->first[kind + 1]; body = bodies_next_alive(bodies, body + 1)) {
        const Quat q = bodies->orientation[body];
        sum += random_scramble(body + weigh(bodies->position[body]) +
                               7 * weigh(bodies->velocity[body]) + 11 * weigh(bodies->spin[body]) +
                               13 * weigh(vec3(q.x, q.y, q.z)));
    }
    return sum;
}

/* sum = 31 sum + value, for each. Four are taken at a time, so that they need not wait in turn. */
static uint64_t fold(uint64_t sum, const uint16_t *values, uint32_t count)
{
    const uint16_t *end = values + count;
    for (; end - values >= 4; values += 4) {
        const uint32_t four = ((values[0] * 31U + values[1]) * 31U + values[2]) * 31U + values[3];
        sum = sum * 31 * 31 * 31 * 31 + four;
    }
    for (; values < end; values++) {
        sum = 31 * sum + *values;
    }
    return sum;
}

static uint64_t sum_parts(const World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    uint64_t sum = 0;
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        const Airframe *airframe = &world_craft(world, body)->airframe;
        if (bodies->alive[body]) {
            sum = fold(sum + bits_of(airframe->fuel_share), airframe->health.items,
                       airframe->health.count);
        }
    }
    return sum;
}

static uint64_t sum_match(const World *world)
{
    uint64_t sum = world->random.state + 3 * world->round.end_tick + world->round.phase;
    for (SeatId id = 0; id < world->def.seat_count; id++) {
        const Seat *seat = &world->seats[id];
        sum = 31 * sum + ((uint64_t)seat->kills << 32) + 8ULL * seat->deaths + 2ULL * seat->team +
              ((uint64_t)seat->score << 16) + seat->taken;
    }
    return sum;
}

Checksums world_checksums(const World *world)
{
    uint64_t sums[SUBSYSTEM_COUNT] = {
        [BODY_HULL] = sum_parts(world), [SUBSYSTEM_MATCH] = sum_match(world)};
    for (int kind = 0; kind < BODY_KIND_COUNT; kind++) {
        sums[kind] += sum_bodies(&world->physics.bodies, (BodyKind)kind);
    }
    Checksums checksums;
    for (int i = 0; i < SUBSYSTEM_COUNT; i++) {
        checksums.of[i] = (uint16_t)random_scramble(sums[i]);
    }
    return checksums;
}
