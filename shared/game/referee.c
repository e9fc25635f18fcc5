#include "shared/game/referee.h"

const char *const TEAM_NAMES[TEAM_COUNT + 1] = {"none", "orange", "blue", NULL};

Team referee_choose_team(const World *world, SeatId seat, Team wish)
{
    if (world->def.rules.round.mode != MODE_TEAMS) {
        return TEAM_NONE;
    }
    if (wish != TEAM_NONE) {
        return wish;
    }
    uint32_t sizes[TEAM_COUNT] = {0};
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        sizes[world->seats[other].team] += other != seat;
    }
    return sizes[TEAM_BLUE] < sizes[TEAM_ORANGE] ? TEAM_BLUE : TEAM_ORANGE;
}

void referee_open_round(World *world)
{
    world->round = (Round){.number = world->round.number + 1, .winner = NO_SEAT};
    for (SeatId id = 0; id < world->def.seat_count; id++) {
        Seat *seat = &world->seats[id];
        seat->kills = seat->deaths = 0;
        seat->team = seat->taken ? referee_choose_team(world, id, seat->team) : TEAM_NONE;
    }
}

static void enter_phase(World *world, RoundPhase phase, uint32_t ticks)
{
    world->round.phase = phase;
    world->round.end_tick = ticks > 0 ? world->tick + 1 + ticks : 0;
}

/* Above 0 if a is ahead: by more kills, and then by fewer deaths. */
static int64_t lead_of(const Seat *a, const Seat *b)
{
    return a->kills != b->kills ? (int64_t)a->kills - b->kills : (int64_t)b->deaths - a->deaths;
}

static SeatId sole_leader(const World *world)
{
    const Seat *best = &(Seat){0};
    SeatId leader = NO_SEAT;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        const int64_t lead = lead_of(&world->seats[seat], best);
        if (lead >= 0 && world->seats[seat].kills > 0) {
            leader = lead > 0 ? seat : NO_SEAT;
            best = &world->seats[seat];
        }
    }
    return leader;
}

void referee_end_round(World *world)
{
    Round *round = &world->round;
    if (round->phase == ROUND_RESULTS) {
        return;
    }
    enter_phase(world, ROUND_RESULTS, world->def.rules.round.results_ticks);
    const uint32_t *kills = round->team_kills;
    if (world->def.rules.round.mode != MODE_TEAMS) {
        round->winner = sole_leader(world);
    } else if (kills[TEAM_ORANGE] != kills[TEAM_BLUE]) {
        round->winning_team = kills[TEAM_ORANGE] > kills[TEAM_BLUE] ? TEAM_ORANGE : TEAM_BLUE;
    }
}

bool referee_round_is_over(const World *world)
{
    return world->round.phase == ROUND_RESULTS && world->tick >= world->round.end_tick;
}

/* True if that reaches the score limit. */
static bool credit_kill(World *world, Seat *killer)
{
    killer->kills++;
    const uint32_t score =
        killer->team != TEAM_NONE ? ++world->round.team_kills[killer->team] : killer->kills;
    return score == world->def.rules.round.score_limit;
}

/* True if the score limit was reached. */
static bool score_deaths(World *world)
{
    bool reached = false;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH) {
            world->seats[event->victim].deaths++;
            reached |= event->seat != NO_SEAT && credit_kill(world, &world->seats[event->seat]);
        }
    }
    return reached;
}

static uint32_t count_pilots(const World *world)
{
    uint32_t count = 0;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        count += world->seats[seat].taken;
    }
    return count;
}

void referee_update(World *world)
{
    const RoundRules *rules = &world->def.rules.round;
    const bool time_is_up = world->tick + 1 == world->round.end_tick;
    switch (world->round.phase) {
    case ROUND_WAITING:
        if (rules->warm_up_ticks == 0 && count_pilots(world) > 0) {
            enter_phase(world, ROUND_FIGHT, rules->time_limit_ticks);
        } else if (count_pilots(world) > 1) {
            enter_phase(world, ROUND_WARM_UP, rules->warm_up_ticks);
        }
        break;
    case ROUND_WARM_UP:
        if (time_is_up) {
            enter_phase(world, ROUND_FIGHT, rules->time_limit_ticks);
        }
        break;
    case ROUND_FIGHT:
        if (score_deaths(world) || time_is_up) {
            referee_end_round(world);
        }
        break;
    default:
        break;
    }
}
