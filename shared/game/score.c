#include "shared/game/score.h"

#include <assert.h>

static void add_saturating(uint32_t *score, int32_t points)
{
    const int64_t sum = (int64_t)*score + points;
    *score = sum < 0 ? 0 : sum > UINT32_MAX ? UINT32_MAX : (uint32_t)sum;
}

void score_award(World *world, SeatId seat, int32_t points)
{
    assert(seat < world->def.seat_count);
    Seat *scorer = &world->seats[seat];
    add_saturating(&scorer->score, points);
    score_award_team(world, scorer->team, points);
}

void score_award_team(World *world, Team team, int32_t points)
{
    if (team != TEAM_NONE) {
        add_saturating(&world->round.team_scores[team], points);
    }
}

void score_kills(World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH && event->seat != NO_SEAT) {
            score_award(world, event->seat, 1);
        }
    }
}

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

uint32_t score_highest(const World *world)
{
    uint32_t highest = 0;
    for (int team = 1; team < TEAM_COUNT; team++) {
        highest = larger(highest, world->round.team_scores[team]);
    }
    for (SeatId id = 0; id < world->def.seat_count; id++) {
        const Seat *seat = &world->seats[id];
        highest = larger(highest, seat->team == TEAM_NONE ? seat->score : 0);
    }
    return highest;
}

/* Above 0 if a is ahead. Only those with a timed mode's full score have times. */
static int64_t lead_of(const Seat *a, const Seat *b)
{
    if (a->score != b->score) {
        return (int64_t)a->score - b->score;
    }
    const int64_t sooner = (int64_t)b->progress.time_ticks - a->progress.time_ticks;
    return sooner != 0 ? sooner : (int64_t)b->deaths - a->deaths;
}

SeatId score_leading_seat(const World *world)
{
    const Seat *best = &(Seat){0};
    SeatId leader = NO_SEAT;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        const int64_t lead = lead_of(&world->seats[seat], best);
        if (lead >= 0 && world->seats[seat].score > 0) {
            leader = lead > 0 ? seat : NO_SEAT;
            best = &world->seats[seat];
        }
    }
    return leader;
}

Team score_leading_team(const World *world)
{
    uint32_t best = 0;
    Team leader = TEAM_NONE;
    for (int team = 1; team < TEAM_COUNT; team++) {
        const uint32_t score = world->round.team_scores[team];
        if (score >= best) {
            leader = score > best ? (Team)team : TEAM_NONE;
            best = score;
        }
    }
    return leader;
}
