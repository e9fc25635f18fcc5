#include "protocol/pilot/observation.h"

void observation_clear(Observation *observation)
{
    observation->ships.count = 0;
    observation->missiles.count = 0;
    observation->planets.count = 0;
    observation->rock_count = 0;
}

void observation_free(Observation *observation)
{
    free(observation->ships.items);
    free(observation->missiles.items);
    free(observation->planets.items);
}

void observation_offer_rock(Observation *observation, SeenRock rock)
{
    if (!observation_reaches(observation, rock.position, rock.radius)) {
        return;
    }
    rock.gap = vec3_distance(rock.position, observation->own.motion.position) - rock.radius;
    SeenRock *rocks = observation->rocks;
    if (observation->rock_count < MOST_ROCKS_SEEN) {
        observation->rock_count++;
    } else if (rock.gap >= rocks[MOST_ROCKS_SEEN - 1].gap) {
        return;
    }
    uint32_t at = observation->rock_count - 1;
    for (; at > 0 && rock.gap < rocks[at - 1].gap; at--) {
        rocks[at] = rocks[at - 1];
    }
    rocks[at] = rock;
}

void observation_offer_planet(Observation *observation, Planet planet)
{
    const double arena_radius = observation->rules->physics.boundary_radius;
    if (arena_radius == 0 || vec3_length(planet.position) - planet.radius < arena_radius) {
        LIST_APPEND(observation->planets, planet);
    }
}
