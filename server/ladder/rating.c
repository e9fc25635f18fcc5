#include "server/ladder/rating.h"

#include <assert.h>
#include <math.h>

#include "shared/math/scalar.h"

/* A team or a lone pilot. The sums are weighted by each member's share of the fight. */
typedef struct {
    double size;
    double points;
    double variance;
} Side;

static Side side_with(Side side, const Contender *member)
{
    const Rating rating = member->rating;
    return (Side){side.size + member->share, side.points + member->share * rating.points,
                  side.variance + member->share * rating.deviation * rating.deviation};
}

static Side side_of(const Side teams[TEAM_COUNT], const Contender *contender)
{
    return contender->team != TEAM_NONE ? teams[contender->team] : side_with((Side){0}, contender);
}

static bool are_rivals(const Contender *a, const Contender *b)
{
    return a != b && a->share > 0 && b->share > 0 && !teams_allied(a->team, b->team) &&
           (a->household == 0 || a->household != b->household);
}

/* A side performs as the mean of its n members, whose luck averages out by sqrt(n). So a gap
 * between two means counts sqrt(n) times, and one member's points 1/sqrt(n) times. The game between
 * two sides is shared out among the rivals, so that some can be left out. */
static GlickoGame game_between(const Side teams[TEAM_COUNT], const Contender *pilot,
                               const Contender *rival)
{
    const Side own = side_of(teams, pilot);
    const Side other = side_of(teams, rival);
    const double root = sqrt(scalar_max((own.size + other.size) / 2, 1));
    return (GlickoGame){
        .lead = root * (own.points / own.size - other.points / other.size),
        .deviation = sqrt(other.variance / other.size),
        .score = pilot->performance > rival->performance   ? 1
                 : pilot->performance < rival->performance ? 0
                                                           : 0.5,
        .weight = rival->share / scalar_max(other.size, 1),
        .leverage = root / scalar_max(own.size, 1),
    };
}

bool rating_after_round(const Contender *contenders, uint32_t count, uint32_t index, Rating *after)
{
    const Contender *pilot = &contenders[index];
    if (pilot->anchored) {
        return false;
    }
    Side teams[TEAM_COUNT] = {0};
    for (uint32_t i = 0; i < count; i++) {
        assert(contenders[i].team < TEAM_COUNT);
        teams[contenders[i].team] = side_with(teams[contenders[i].team], &contenders[i]);
    }
    Evidence evidence = {0};
    double games = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (are_rivals(pilot, &contenders[i])) {
            const GlickoGame game = game_between(teams, pilot, &contenders[i]);
            glicko_add_game(&evidence, game);
            games += game.weight;
        }
    }
    /* One good round wins all its games at once, so they are not independent. Among equals, the
     * mean of m of them has variance (m + 2) / 12m, as that of 3m / (m + 2) independent games. */
    const double worth = pilot->share * 3 / (scalar_max(games, 1) + 2);
    if (games > 0) {
        *after = glicko_update(pilot->rating,
                               (Evidence){worth * evidence.slope, worth * evidence.information});
    }
    return games > 0;
}
