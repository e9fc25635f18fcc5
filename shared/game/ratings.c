#include "shared/game/ratings.h"

static Firepower firepower_of(const ShipReport *report, const Catalogue *catalogue, int group)
{
    Firepower firepower = {0};
    for (uint32_t type = 0; type < catalogue->count; type++) {
        const PartFigures *figures = &catalogue->parts[type];
        const uint32_t count = report->fire_groups[group][type];
        if (part_weapon(figures) == WEAPON_GUN) {
            const double shots_per_s =
                count * TICKS_PER_SECOND / scalar_max(figures->reload_ticks, 1);
            firepower.volley += count * figures->shot_damage;
            firepower.damage_per_s += shots_per_s * figures->shot_damage;
            firepower.plated_damage_per_s +=
                shots_per_s * scalar_max(figures->shot_damage - catalogue->most_plating, 0);
        } else if (count > 0) {
            firepower.missile_damage = report->missiles * figures->shot_damage;
        }
    }
    return firepower;
}

/* ln(a / b), for a >= b > 0, as libm's logarithm is not the same everywhere. It is 2 artanh x,
 * with x = (a - b) / (a + b). A ship that is all tanks has x = 2/3, and needs 40 terms. */
static double log_of_ratio(double a, double b)
{
    const double x = (a - b) / (a + b);
    double sum = 0;
    double power = x;
    for (int n = 1; sum + power / n > sum; n += 2) {
        sum += power / n;
        power *= x * x;
    }
    return 2 * sum;
}

/* Tsiolkovsky's equation, v ln(full mass / dry mass). The exhaust speed v is the push's net force
 * over its flow of fuel, which is less than a thruster's own if some fire only to keep the ship
 * straight. That share is taken at full tanks, though it moves a little with the centre of mass. */
static double delta_v_of(const ShipReport *report)
{
    if (report->burn_time_s == 0) {
        return 0;
    }
    const double mass = report->mass.mass;
    const double force = report->acceleration[PUSH_MOVE + MINUS_Z] * mass;
    const double flow = report->fuel / report->burn_time_s;
    return force / flow * log_of_ratio(mass, mass - report->fuel);
}

ShipRatings ship_ratings(const ShipReport *report, const Rules *rules)
{
    ShipRatings ratings = {
        .delta_v = delta_v_of(report),
        .boost_time_s = report->burn_time_s / (rules->boost.thrust * rules->boost.thirst),
    };
    ratings.boost_delta_v = ratings.delta_v / rules->boost.thirst;
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        ratings.firepower[group] = firepower_of(report, &rules->catalogue, group);
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        ratings.thrust_to_weight[way] =
            report->acceleration[PUSH_MOVE + way] / rules->arena.surface_gravity;
    }
    return ratings;
}
