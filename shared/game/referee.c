#include "shared/game/referee.h"

#include <assert.h>

#include "shared/game/modes/mode.h"
#include "shared/game/score.h"

Team referee_choose_team(const World *world, SeatId seat, Team wish)
{
    const uint32_t team_count = world_mode(world)->team_count;
    if (team_count == 0) {
        return TEAM_NONE;
    }
    if (world_mode(world)->cooperative) {
        return world->seats[seat].raid.is_raider ? TEAM_RAIDERS : TEAM_PILOTS;
    }
    if (wish != TEAM_NONE && wish <= team_count) {
        return wish;
    }
    uint32_t sizes[TEAM_COUNT] = {0};
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        sizes[world->seats[other].team] += other != seat;
    }
    uint32_t smallest = 1;
    for (uint32_t team = 2; team <= team_count; team++) {
        smallest = sizes[team] < sizes[smallest] ? team : smallest;
    }
    return (Team)smallest;
}

static void place_objectives(World *world)
{
    const ModeDef *mode = world_mode(world);
    if (mode->place_objectives == NULL) {
        return;
    }
    mode->place_objectives(world);
    assert(world->objectives.count <= MAX_OBJECTIVES);
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        const Objective *objective = &world->objectives.items[i];
        assert(objective->label[OBJECTIVE_LABEL_SIZE - 1] == '\0' && "the label is too long");
        assert(objective->holder <= mode->team_count);
    }
}

void referee_open_round(World *world)
{
    world->round = (Round){.number = world->round.number + 1, .winner = NO_SEAT};
    for (SeatId id = 0; id < world->def.seat_count; id++) {
        Seat *seat = &world->seats[id];
        seat->score = seat->kills = seat->deaths = seat->assists = 0;
        seat->progress = (StageProgress){0};
        seat->task = (Task){0};
        seat->team = seat->taken ? referee_choose_team(world, id, seat->team) : TEAM_NONE;
    }
    world->objectives = (Objectives){0};
    world->raid = (Raid){0};
    place_objectives(world);
}

static void enter_phase(World *world, RoundPhase phase, uint32_t ticks)
{
    world->round.phase = phase;
    world->round.end_tick = ticks > 0 ? world->tick + 1 + ticks : 0;
    if (phase == ROUND_FIGHT && world_mode(world)->begin_fight != NULL) {
        world_mode(world)->begin_fight(world);
    }
}

void referee_end_round(World *world)
{
    if (world->round.phase == ROUND_RESULTS) {
        return;
    }
    enter_phase(world, ROUND_RESULTS, world->def.rules.round.results_ticks);
    if (world_mode(world)->team_count == 0) {
        world->round.winner = score_leading_seat(world);
    } else {
        world->round.winning_team = score_leading_team(world);
    }
    if (world_mode(world)->end_fight != NULL) {
        world_mode(world)->end_fight(world);
    }
}

bool referee_round_is_over(const World *world)
{
    return world->round.phase == ROUND_RESULTS && world->tick >= world->round.end_tick;
}

static void count_deaths(World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH) {
            world->seats[event->victim].deaths += !event->victim_left;
            if (event->seat != NO_SEAT) {
                world->seats[event->seat].kills++;
            }
        } else if (event->type == EVENT_ASSIST && event->seat != NO_SEAT) {
            world->seats[event->seat].assists++;
        }
    }
}

uint32_t referee_count_pilots(const World *world)
{
    uint32_t count = 0;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        count += world->seats[seat].taken && !world->seats[seat].raid.is_raider;
    }
    return count;
}

void referee_update(World *world)
{
    const RoundRules *rules = &world->def.rules.round;
    const bool time_is_up = world->tick + 1 == world->round.end_tick;
    place_objectives(world);
    switch (world->round.phase) {
    case ROUND_WAITING:
        if (world->held) {
            break;
        }
        if (rules->warm_up_ticks == 0 && referee_count_pilots(world) > 0) {
            enter_phase(world, ROUND_FIGHT, rules->time_limit_ticks);
        } else if (referee_count_pilots(world) > (world_mode(world)->solo ? 0 : 1)) {
            enter_phase(world, ROUND_WARM_UP, rules->warm_up_ticks);
        }
        break;
    case ROUND_WARM_UP:
        if (time_is_up) {
            enter_phase(world, ROUND_FIGHT, rules->time_limit_ticks);
        }
        break;
    case ROUND_FIGHT:
        count_deaths(world);
        world_mode(world)->keep_score(world);
        if (time_is_up || (rules->score_limit > 0 && score_highest(world) >= rules->score_limit)) {
            referee_end_round(world);
        }
        break;
    default:
        break;
    }
}
