/* What a client keeps between frames, against working it all out afresh. */
#include "client/core/asteroid_field.h"
#include "shared/game/match.h"
#include "tests/support/suite.h"

enum {
    ASTEROIDS = 300
};

static KnownArena *join(const World *world)
{
    static Welcome welcome;
    welcome = (Welcome){.seat_count = 1,
                        .asteroid_count = ASTEROIDS,
                        .rules = world->def.rules,
                        .sky = sky_from_orbits(&world->physics.orbits, world->tick)};
    return known_arena_join(NULL, &welcome);
}

static void tell_of(KnownArena *arena, const World *world, uint32_t id, bool is_gone)
{
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = bodies->first[BODY_ASTEROID] + id;
    AsteroidRecord record = asteroid_record(
        body_motion(bodies, body), is_gone || !bodies->alive[body] ? 0 : bodies->radius[body],
        world->generation[body], world->tick);
    uint8_t bytes[128];
    BitStream writer = bits_writer(bytes, sizeof bytes);
    bits_index(&writer, id, ASTEROIDS);
    asteroid_code(&writer, &record, world->tick);
    BitStream reader = bits_reader(bytes, bits_size(&writer));
    ck_assert(known_arena_read_asteroid(arena, &reader, world->tick));
}

/* Returns the worst error, in metres. */
static double compare(const AsteroidField *field, const KnownArena *arena,
                      const GravityField *gravity)
{
    uint32_t expected = 0;
    for (uint32_t id = 0; id < ASTEROIDS; id++) {
        expected += arena->asteroids[id].record.radius > 0;
    }
    ck_assert_uint_eq(field->asteroids.count, expected);
    bool listed[ASTEROIDS] = {false};
    double worst = 0;
    for (uint32_t i = 0; i < field->asteroids.count; i++) {
        const SceneAsteroid *kept = &field->asteroids.items[i];
        const SceneAsteroid fresh = known_arena_asteroid(arena, kept->id, field->tick, gravity);
        const bool agrees = !listed[kept->id] && kept->radius == fresh.radius &&
                            fabs(kept->spun_s - fresh.spun_s) < 1e-9;
        listed[kept->id] = true;
        worst = scalar_max(
            worst, agrees ? vec3_distance(kept->motion.position, fresh.motion.position) : INFINITY);
    }
    return worst;
}

/* A pilot's instant is ahead of the news, and a spectator's behind it. */
START_TEST(a_kept_field_follows_arrivals_deflections_and_losses)
{
    for (int lead_ticks = -7; lead_ticks <= 7; lead_ticks += 14) {
        World *world = match_create(&(MatchDef){rules_standard(), 2, 100, 1, ASTEROIDS});
        KnownArena *arena = join(world);
        AsteroidField field = {0};
        Random random = {3};
        static const PilotInput IDLE;
        for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
            world_step(world, &(TickInputs){.pilots = &IDLE});
            known_arena_advance(arena, world->tick);
            const uint32_t id = random_below(&random, ASTEROIDS);
            Vec3 *velocity =
                &world->physics.bodies.velocity[world->physics.bodies.first[BODY_ASTEROID] + id];
            *velocity = vec3_add(*velocity, random_in_ball(&random, 10));
            tell_of(arena, world, id, i % 5 == 0);

            /* Fast frames, and now and then a hitch. */
            for (int frame = 0; frame < 3 && i % 100 < 80; frame++) {
                const double tick = (double)world->tick + lead_ticks + frame / 3.0;
                const GravityField *gravity =
                    &ephemeris_at(&arena->ephemeris, (uint64_t)tick)->gravity;
                asteroid_field_move_to(&field, arena, tick, gravity);
                ck_assert_double_lt(compare(&field, arena, gravity), 0.025);
            }
        }
        ck_assert_uint_gt(field.asteroids.count, ASTEROIDS / 2);
        asteroid_field_free(&field);
        known_arena_release(arena);
        world_destroy(world);
    }
}

TEST_MAIN(a_kept_field_follows_arrivals_deflections_and_losses)
