#include "server/ladder/glicko.h"

#include <math.h>

#include "shared/math/scalar.h"

#define Q 0.005756462732485115 /* ln(10) / 400: from points to the logarithm of the odds */

#define LEAST_DEVIATION 50.0   /* so that a regular's rating can still follow their skill */
#define VARIANCE_PER_DAY 164.0 /* from the least deviation to a newcomer's in two years */

void glicko_add_game(Evidence *evidence, GlickoGame game)
{
    const double spread = Q * game.deviation / PI;
    const double g = 1 / sqrt(1 + 3 * spread * spread);
    const double expected = 1 / (1 + exp(-Q * g * game.lead));
    const double gradient = Q * g * game.leverage;
    evidence->slope += game.weight * gradient * (game.score - expected);
    evidence->information += game.weight * gradient * gradient * expected * (1 - expected);
}

Rating glicko_update(Rating rating, Evidence evidence)
{
    const double variance = 1 / (1 / (rating.deviation * rating.deviation) + evidence.information);
    return (Rating){rating.points + variance * evidence.slope,
                    scalar_max(sqrt(variance), LEAST_DEVIATION)};
}

Rating glicko_age(Rating rating, double days)
{
    const double variance =
        rating.deviation * rating.deviation + VARIANCE_PER_DAY * scalar_max(days, 0);
    return (Rating){rating.points, scalar_min(sqrt(variance), NEW_RATING.deviation)};
}
