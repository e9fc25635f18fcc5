#include "shared/game/system.h"
#include "shared/physics/gravity.h"
#include "tests/support/suite.h"

START_TEST(every_system_has_all_three_kinds_and_arenas_that_hold_them)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        StarSystem system;
        const Rules rules = seed % 2 == 0 ? rules_standard() : rules_classic();
        system_generate(seed, &rules.arena, &system);
        unsigned kinds = 0;
        for (uint32_t i = 0; i < SYSTEM_STATIONS; i++) {
            const Station station = system.stations[i];
            const Orbits orbits = system_orbits(&system, i);
            kinds |= 1U << station.kind;
            ck_assert_uint_eq(station.planet_count, station.kind == STATION_SOLO ? 1 : 2);
            for (uint32_t member = 0; member < station.planet_count; member++) {
                const Planet planet = planet_in_frame(system.planets[station.first_planet + member],
                                                      orbits_arena_frame(&orbits));
                ck_assert_double_lt(vec3_length(planet.position) + planet.radius,
                                    station.arena_radius - 500);
            }
        }
        ck_assert_uint_eq(kinds, 7);
    }
}

static Vec3 newton_at(const StarSystem *system, Vec3 position, uint32_t leaving_out)
{
    Vec3 sum = VEC3_ZERO;
    for (uint32_t i = 0; i < system->planet_count; i++) {
        const Vec3 offset = vec3_sub(system->planets[i].position, position);
        sum = i == leaving_out ? sum
                               : vec3_add_scaled(sum, offset,
                                                 6.6743e-11 * system->planets[i].mass /
                                                     pow(vec3_length(offset), 3));
    }
    return sum;
}

START_TEST(arena_gravity_is_newtons_less_the_barycentres)
{
    GravityField field = {0};
    for (uint64_t seed = 0; seed < 50; seed++) {
        StarSystem system;
        const Rules rules = seed % 2 == 0 ? rules_standard() : rules_classic();
        system_generate(seed, &rules.arena, &system);
        const Station station = system.stations[seed % SYSTEM_STATIONS];
        const Orbits orbits = system_orbits(&system, seed % SYSTEM_STATIONS);
        Vec3 force = VEC3_ZERO;
        double mass = 0;
        for (uint32_t i = station.first_planet; i < station.first_planet + station.planet_count;
             i++) {
            force = vec3_add_scaled(force, newton_at(&system, system.planets[i].position, i),
                                    system.planets[i].mass);
            mass += system.planets[i].mass;
        }
        gravity_field_update(&field, &orbits, station.arena_radius);
        const Vec3 edge = vec3_scale(vec3(0.6, 0.48, 0.64), station.arena_radius);
        const Vec3 pull =
            newton_at(&system, vec3_add(orbits_arena_frame(&orbits).position, edge), UINT32_MAX);
        assert_vec3_near(gravity_at(&field, edge), vec3_add_scaled(pull, force, -1 / mass), 1e-4);
    }
    gravity_field_free(&field);
}

TEST_MAIN(every_system_has_all_three_kinds_and_arenas_that_hold_them,
          arena_gravity_is_newtons_less_the_barycentres)
