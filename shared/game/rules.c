#include "shared/game/rules.h"

Rules rules_standard(void)
{
    return (Rules){
        .catalogue = STANDARD_CATALOGUE,
        .physics = {.restitution = 0.5, .friction = 0.6},
        .damage = true,
        .match = true,
        .assist_speed = 100,
        .assist_turn_rate = 100 * DEGREE,
        .max_parts = 256,
        .max_cost = 1500,
        .respawn_ticks = 3 * TICKS_PER_SECOND,
        .fragment_life_ticks = 20 * TICKS_PER_SECOND,
    };
}
