#include "client/core/asteroid_field.h"

#include "protocol/reckoning/planets.h"

enum {
    REFRESH_TICKS = 8
};

static void fall(AsteroidField *field, double span_s)
{
    for (uint32_t i = 0; i < field->asteroids.count; i++) {
        SceneAsteroid *asteroid = &field->asteroids.items[i];
        Motion *motion = &asteroid->motion;
        const Vec3 pull = field->pulls.items[i];
        motion->position =
            vec3_add_scaled(motion->position, half_kick(motion->velocity, pull, span_s), span_s);
        motion->velocity = vec3_add_scaled(motion->velocity, pull, span_s);
        asteroid->spun_s += span_s;
    }
}

static void take_out(AsteroidField *field, uint32_t id)
{
    const uint32_t place = field->places[id] - 1;
    field->asteroids.items[place] = field->asteroids.items[--field->asteroids.count];
    field->pulls.items[place] = field->pulls.items[--field->pulls.count];
    field->places[field->asteroids.items[place].id] = place + 1;
    field->places[id] = 0;
}

static void work_out(AsteroidField *field, const KnownArena *arena, uint32_t id,
                     const GravityField *gravity)
{
    const KnownAsteroid *known = &arena->asteroids[id];

    /* A spectator sees the past, so a deflection that has been told of may be yet to come. */
    const bool is_final = field->tick >= (double)known->changed_tick;
    field->editions[id] = (uint16_t)(arena->editions[id] - !is_final);
    if (known->record.radius == 0) {
        if (field->places[id] != 0) {
            take_out(field, id);
        }
        return;
    }
    if (field->places[id] == 0) {
        field->places[id] = field->pulls.count = ++field->asteroids.count;
    }
    const uint32_t place = field->places[id] - 1;
    field->asteroids.items[place] = known_arena_asteroid(arena, id, field->tick, gravity);
    field->pulls.items[place] =
        reckon_gravity(gravity, field->asteroids.items[place].motion.position);
}

void asteroid_field_move_to(AsteroidField *field, const KnownArena *arena, double tick,
                            const GravityField *gravity)
{
    const uint32_t count = arena->population.asteroid_count;
    if (field->places == NULL) {
        field->places = memory_allocate(count, sizeof *field->places);
        field->editions = memory_allocate(count, sizeof *field->editions);
        LIST_RESERVE(field->asteroids, count);
        LIST_RESERVE(field->pulls, count);
    }
    const uint64_t before = (uint64_t)field->tick;
    const uint64_t now = (uint64_t)tick;
    fall(field, (tick - field->tick) * TICK_SECONDS);
    field->tick = tick;
    for (uint32_t id = 0; id < count; id++) {
        if (field->editions[id] != arena->editions[id] ||
            (before + id) / REFRESH_TICKS != (now + id) / REFRESH_TICKS) {
            work_out(field, arena, id, gravity);
        }
    }
}

void asteroid_field_free(AsteroidField *field)
{
    free(field->asteroids.items);
    free(field->pulls.items);
    free(field->places);
    free(field->editions);
}
