#include "protocol/reckoning/ephemeris.h"

#include <assert.h>
#include <string.h>

Sky sky_from_orbits(const Orbits *orbits, uint64_t tick)
{
    assert(orbits->count <= SKY_MAX_PLANETS);
    Sky sky = {.tick = tick,
               .gravitational_constant = orbits->gravitational_constant,
               .anchor_first = orbits->anchor_first,
               .anchor_count = orbits->anchor_count,
               .planet_count = orbits->count};
    memcpy(sky.planets, orbits->planets, orbits->count * sizeof(Planet));
    return sky;
}

/* The instant of that tick, with a copy of the planets and as yet no gravity. */
static Instant *open_instant(Ephemeris *ephemeris, uint64_t tick, const Orbits *orbits)
{
    Instant *instant = &ephemeris->instants[tick % EPHEMERIS_TICKS];
    Planet *planets = &ephemeris->planets[tick % EPHEMERIS_TICKS * orbits->count];
    instant->tick = ephemeris->newest_tick = tick;
    instant->orbits = *orbits;
    instant->orbits.planets = memcpy(planets, orbits->planets, orbits->count * sizeof(Planet));
    return instant;
}

void ephemeris_init(Ephemeris *ephemeris, const Sky *sky, double arena_radius)
{
    Sky copy = *sky;
    const Orbits orbits = {copy.planets, sky->planet_count, sky->gravitational_constant,
                           sky->anchor_first, sky->anchor_count};
    ephemeris->arena_radius = arena_radius;
    ephemeris->first_tick = sky->tick;
    ephemeris->planets = memory_allocate((size_t)EPHEMERIS_TICKS * orbits.count, sizeof(Planet));
    reckon_field(&open_instant(ephemeris, sky->tick, &orbits)->gravity, &orbits, arena_radius);
}

void ephemeris_free(Ephemeris *ephemeris)
{
    for (size_t i = 0; i < EPHEMERIS_TICKS; i++) {
        gravity_field_free(&ephemeris->instants[i].gravity);
    }
    free(ephemeris->planets);
}

const Instant *ephemeris_at(Ephemeris *ephemeris, uint64_t tick)
{
    while (ephemeris->newest_tick < tick) {
        const Instant *last = &ephemeris->instants[ephemeris->newest_tick % EPHEMERIS_TICKS];
        Instant *next = open_instant(ephemeris, last->tick + 1, &last->orbits);
        reckon_planets(&next->orbits);
        reckon_field(&next->gravity, &next->orbits, ephemeris->arena_radius);
        if (next->tick - ephemeris->first_tick == EPHEMERIS_TICKS) {
            ephemeris->first_tick++;
        }
    }
    const uint64_t held = tick > ephemeris->first_tick ? tick : ephemeris->first_tick;
    return &ephemeris->instants[held % EPHEMERIS_TICKS];
}
