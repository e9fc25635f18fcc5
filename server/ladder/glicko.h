/* Mark Glickman's Glicko rating system. A pilot who leads by 400 points is expected to win ten
 * games for each one lost. */
#pragma once

typedef struct {
    double points;
    double deviation; /* points: the standard deviation of the belief in them */
} Rating;

#define NEW_RATING ((Rating){1500, 350})

typedef struct {
    double lead;      /* points, over the opponent */
    double deviation; /* of the opponent's rating */
    double score;     /* 1 for a win, 0.5 for a draw, 0 for a loss */

    /* Both are 1 in Glicko proper. */
    double weight;   /* how much of a game it counts as */
    double leverage; /* what one point of the pilot's own adds to the lead */
} GlickoGame;

/* What games say of a rating: the slope of their log-likelihood, per point, and its curvature,
 * which is Glickman's 1/d^2. Zeroed is none. */
typedef struct {
    double slope;
    double information;
} Evidence;

void glicko_add_game(Evidence *evidence, GlickoGame game);
Rating glicko_update(Rating rating, Evidence evidence);

/* After so long without a game, it is less certain. */
Rating glicko_age(Rating rating, double days);
