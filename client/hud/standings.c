#include "client/hud/standings.h"

static bool is_raider(Roster roster, SeatId seat)
{
    return roster.seats[seat].present && roster.mode != NULL && roster.mode->cooperative &&
           roster.seats[seat].team > TEAM_ORANGE;
}

bool roster_lists(Roster roster, SeatId seat)
{
    return seat < roster.seat_count && roster.seats[seat].present && !is_raider(roster, seat);
}

static bool has_done_better(Roster roster, SeatId seat, SeatId other)
{
    const RosterEntry *a = &roster.seats[seat];
    const RosterEntry *b = &roster.seats[other];
    if (a->progress.time_ticks != b->progress.time_ticks) {
        return a->progress.time_ticks - 1 < b->progress.time_ticks - 1; /* 0 wraps to the last */
    }
    return a->score != b->score ? a->score > b->score : a->deaths < b->deaths;
}

static bool is_ahead(Roster roster, SeatId seat, SeatId other)
{
    return seat < other ? !has_done_better(roster, other, seat)
                        : has_done_better(roster, seat, other);
}

uint32_t roster_place(Roster roster, SeatId seat)
{
    uint32_t place = 0;
    for (SeatId i = 0; i < roster.seat_count; i++) {
        place +=
            roster_lists(roster, i) && (seat >= roster.seat_count || is_ahead(roster, i, seat));
    }
    return place;
}

uint32_t roster_rank(Roster roster, SeatId seat)
{
    uint32_t rank = 1;
    for (SeatId i = 0; i < roster.seat_count; i++) {
        rank += roster_lists(roster, i) && has_done_better(roster, i, seat);
    }
    return rank;
}

SeatId roster_leader(Roster roster)
{
    SeatId leader = NO_SEAT;
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (roster_lists(roster, seat) && (leader == NO_SEAT || is_ahead(roster, seat, leader))) {
            leader = seat;
        }
    }
    return leader;
}

bool roster_has_raiders(Roster roster)
{
    SeatId seat = 0;
    while (seat < roster.seat_count && !is_raider(roster, seat)) {
        seat++;
    }
    return seat < roster.seat_count;
}

uint32_t scene_gate_count(const Scene *scene)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        count += scene->objectives[i].kind == OBJECTIVE_GATE;
    }
    return count;
}

Scene scene_following(const Scene *scene, Roster roster, SeatId followed)
{
    Scene shared = *scene;
    if (scene->mode->timed && roster_lists(roster, followed) &&
        roster.seats[followed].progress.stage < scene->objective_count) {
        shared.combat.task.objective = roster.seats[followed].progress.stage + 1;
    }
    return shared;
}

double progress_ticks(const Scene *scene, StageProgress progress)
{
    return progress.time_ticks > 0    ? progress.time_ticks
           : progress.start_tick == 0 ? 0
                                      : scalar_max(scene->tick - (double)progress.start_tick, 0);
}

bool round_is_in_break(const Scene *scene, Roster roster)
{
    return scene->mode->cooperative && scene->round.phase == ROUND_FIGHT &&
           !roster_has_raiders(roster);
}
