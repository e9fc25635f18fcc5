#include "protocol/snapshot/asteroid.h"

#include "protocol/snapshot/quantise.h"

static Coast coast_from(uint64_t tick, Vec3 position, Vec3 velocity)
{
    Coast coast = {.tick = tick};
    quantise_vector(position, COAST_POSITION_SCALE, coast.position);
    quantise_vector(velocity, COAST_VELOCITY_SCALE, coast.velocity);
    return coast;
}

AsteroidRecord asteroid_record(Motion motion, double radius, uint32_t generation, uint64_t tick)
{
    AsteroidRecord record = {.coast = coast_from(tick, motion.position, motion.velocity),
                             .radius = (uint32_t)quantise(radius, ASTEROID_RADIUS_SCALE),
                             .generation = generation};
    quantise_vector(motion.spin, ASTEROID_SPIN_SCALE, record.spin);
    return record;
}

/* Drift, kick, drift: second order, for one look at the field. */
static Coast stride(const Coast *coast, Ephemeris *ephemeris, uint64_t ticks)
{
    const double span_s = (double)ticks * RECKONING_TICK_S;
    Vec3 position = vector_from_steps(coast->position, COAST_POSITION_SCALE);
    Vec3 velocity = vector_from_steps(coast->velocity, COAST_VELOCITY_SCALE);
    position = vec3_add_scaled(position, velocity, span_s / 2);
    velocity = vec3_add_scaled(
        velocity, ephemeris_gravity(ephemeris, coast->tick + ticks / 2, position), span_s);
    position = vec3_add_scaled(position, velocity, span_s / 2);
    return coast_from(coast->tick + ticks, position, velocity);
}

void coast_advance(Coast *coast, uint32_t id, Ephemeris *ephemeris, uint64_t tick)
{
    uint64_t ticks = STRIDE_TICKS - (coast->tick - id) % STRIDE_TICKS;
    for (; coast->tick + ticks <= tick; ticks = STRIDE_TICKS) {
        *coast = stride(coast, ephemeris, ticks);
    }
}

Motion coast_motion(const Coast *coast, double tick, const GravityField *gravity)
{
    const double span_s = (tick - (double)coast->tick) * RECKONING_TICK_S;
    const Vec3 position = vector_from_steps(coast->position, COAST_POSITION_SCALE);
    const Vec3 velocity = vector_from_steps(coast->velocity, COAST_VELOCITY_SCALE);

    /* The pull a third of the way along makes the position right to third order. */
    const Vec3 pull = reckon_gravity(gravity, vec3_add_scaled(position, velocity, span_s / 3));
    return (Motion){
        .position = vec3_add_scaled(position, vec3_add_scaled(velocity, pull, span_s / 2), span_s),
        .velocity = vec3_add_scaled(velocity, pull, span_s),
        .orientation = QUAT_IDENTITY,
    };
}

void asteroid_code(BitStream *stream, AsteroidRecord *record, uint64_t snapshot_tick)
{
    Coast *coast = &record->coast;
    const uint32_t age = bits_index(stream, (uint32_t)(snapshot_tick - coast->tick), STRIDE_TICKS);
    stream->failed |= age > snapshot_tick;
    coast->tick = snapshot_tick - age;
    record->generation = bits_number(stream, record->generation, 1, UINT32_MAX);
    record->radius = bits_number(stream, record->radius, 8, STEP_LIMIT);
    bits_signed_array(stream, coast->position, 3, 22, STEP_LIMIT);
    bits_signed_array(stream, coast->velocity, 3, 19, STEP_LIMIT);
    bits_signed_array(stream, record->spin, 3, 5, STEP_LIMIT);
}
