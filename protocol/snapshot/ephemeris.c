#include "protocol/snapshot/ephemeris.h"

#include <assert.h>
#include <string.h>

Sky sky_from_orbits(const Orbits *orbits, uint64_t tick)
{
    assert(orbits->count <= SYSTEM_MAX_PLANETS);
    Sky sky = {.tick = tick,
               .gravitational_constant = orbits->gravitational_constant,
               .anchor_first = orbits->anchor_first,
               .anchor_count = orbits->anchor_count,
               .planet_count = orbits->count};
    memcpy(sky.planets, orbits->planets, orbits->count * sizeof(Planet));
    return sky;
}

Orbits sky_orbits(Sky *sky)
{
    return (Orbits){sky->planets, sky->planet_count, sky->gravitational_constant, sky->anchor_first,
                    sky->anchor_count};
}

static void record(Ephemeris *ephemeris, const Sky *sky)
{
    Instant *instant = &ephemeris->instants[sky->tick % EPHEMERIS_TICKS];
    instant->sky = *sky;
    const Orbits orbits = sky_orbits(&instant->sky);
    gravity_field_update(&instant->gravity, &orbits, ephemeris->arena_radius);
    ephemeris->newest_tick = sky->tick;
}

void ephemeris_init(Ephemeris *ephemeris, const Sky *sky, double arena_radius)
{
    ephemeris->arena_radius = arena_radius;
    ephemeris->first_tick = sky->tick;
    record(ephemeris, sky);
}

void ephemeris_free(Ephemeris *ephemeris)
{
    for (size_t i = 0; i < EPHEMERIS_TICKS; i++) {
        gravity_field_free(&ephemeris->instants[i].gravity);
    }
}

Instant *ephemeris_at(Ephemeris *ephemeris, uint64_t tick)
{
    while (ephemeris->newest_tick < tick) {
        Sky sky = ephemeris->instants[ephemeris->newest_tick % EPHEMERIS_TICKS].sky;
        Orbits orbits = sky_orbits(&sky);
        orbits_step(&orbits);
        sky.tick++;
        record(ephemeris, &sky);
        if (sky.tick - ephemeris->first_tick == EPHEMERIS_TICKS) {
            ephemeris->first_tick++;
        }
    }
    const uint64_t held = tick > ephemeris->first_tick ? tick : ephemeris->first_tick;
    return &ephemeris->instants[held % EPHEMERIS_TICKS];
}
