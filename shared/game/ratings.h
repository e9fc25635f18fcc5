/* The figures of a ship's report that depend on a match's rules as well as on its parts. */
#pragma once

#include "shared/game/rules.h"
#include "shared/ship/report.h"

/* Of one fire group, if every shot hits. */
typedef struct {
    double damage_per_s;        /* from its guns and cannon, with the trigger held */
    double plated_damage_per_s; /* the same, against the most plating that a part can have */
    uint32_t volley;            /* the damage of one shot from each of them */
    uint32_t missile_damage;    /* of the ship's whole magazine, if the group has a launcher */
} Firepower;

typedef struct {
    Firepower firepower[FIRE_GROUP_COUNT];

    /* m/s that the forward push adds in emptying the tanks. */
    double delta_v, boost_delta_v;
    double boost_time_s; /* the burn time under boost */

    /* Per Direction: that push over the ship's weight on a planet's surface, with full tanks. */
    double thrust_to_weight[DIRECTION_COUNT];
} ShipRatings;

/* The report must be of the same rules' catalogue. */
ShipRatings ship_ratings(const ShipReport *report, const Rules *rules);
