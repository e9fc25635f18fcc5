#include "server/core/replication/commentary.h"

#include <string.h>

#include "server/core/replication/directions.h"
#include "shared/game/match.h"
#include "shared/game/modes/mode.h"

enum {
    LEAST_GAP_TICKS = 2 * TICKS_PER_SECOND, /* between any two notices */
    SCORE_INTERVAL_TICKS = 15 * TICKS_PER_SECOND,
    DIRECTIONS_INTERVAL_TICKS = 8 * TICKS_PER_SECOND,
    TASK_INTERVAL_TICKS = 4 * TICKS_PER_SECOND, /* of directions, while they have one objective */
};

void commentary_init(Commentary *commentary, const World *world, SeatId seat)
{
    *commentary = (Commentary){.phase = ROUND_WAITING};
    if (seat != NO_SEAT) {
        commentary->progress = world->seats[seat].progress;
    }
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        commentary->holders[i] = (uint8_t)world->objectives.items[i].holder;
    }
}

static void write_times(NoticeText *text, const World *world, SeatId seat)
{
    uint32_t best = UINT32_MAX;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        const uint32_t ticks = world->seats[other].progress.time_ticks;
        best = ticks > 0 && ticks < best ? ticks : best;
    }
    if (seat != NO_SEAT && world->seats[seat].progress.time_ticks > 0) {
        notice_add(text, " Your time is %.2f s.",
                   world->seats[seat].progress.time_ticks * TICK_SECONDS);
    }
    if (best < UINT32_MAX) {
        notice_add(text, " The best is %.2f s.", best * TICK_SECONDS);
    }
}

static void write_score(NoticeText *text, const World *world, SeatId seat)
{
    const ModeDef *mode = world_mode(world);
    const Round *round = &world->round;
    const uint32_t team_count = mode->cooperative ? 1 : mode->team_count;
    notice_add(text, "Score in %s:", mode->unit);
    for (uint32_t team = 1; team <= team_count; team++) {
        notice_add(text, " %s %u,", mode->cooperative ? "together" : TEAMS[team].name,
                   round->team_scores[team]);
    }
    uint32_t most = 0;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        most = world->seats[other].score > most ? world->seats[other].score : most;
    }
    if (seat != NO_SEAT) {
        notice_add(text, " you %u,", world->seats[seat].score);
    }
    notice_add(text, " the best pilot %u.", most);
    if (round->stage > 0 && mode->stage != NULL) {
        notice_add(text, " This is %s %u.", mode->stage, round->stage);
    }
    if (round->salvage > 0 && round->phase != ROUND_RESULTS) {
        notice_add(text, " Ships may cost %u.", match_cost_limit(world));
    }
    if (round->phase != ROUND_RESULTS && world->def.rules.round.score_limit > 0) {
        notice_add(text, " First to %u.", world->def.rules.round.score_limit);
    }
    write_times(text, world, seat);
}

static void write_result(NoticeText *text, const World *world, SeatId seat)
{
    const Round *round = &world->round;
    if (seat != NO_SEAT && round->winner == seat) {
        notice_add(text, "You win the round. ");
    } else if (round->winning_team != TEAM_NONE && !world_mode(world)->cooperative) {
        notice_add(text, "The %s team wins the round. ", TEAMS[round->winning_team].name);
    } else {
        notice_add(text, "The round is over. ");
    }
    write_score(text, world, seat);
}

static bool write_capture(Commentary *commentary, NoticeText *text, const World *world)
{
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        const Objective *objective = &world->objectives.items[i];
        const Team was = commentary->holders[i];
        commentary->holders[i] = (uint8_t)objective->holder;
        if (objective->holder != was && objective->holder != TEAM_NONE) {
            notice_add(text, "The %s team took %s. ", TEAMS[objective->holder].name,
                       objective->label);
            return true;
        }
    }
    return false;
}

/* The most pressing thing that is due, if any. The rest wait their turn, and are told as they stand
 * then, so nothing queues. */
static void write_next(Commentary *commentary, NoticeText *text, const World *world, SeatId seat)
{
    const Round *round = &world->round;
    const StageProgress progress =
        seat != NO_SEAT ? world->seats[seat].progress : (StageProgress){0};
    const bool ended = round->phase == ROUND_RESULTS && commentary->phase != ROUND_RESULTS;
    const bool finished = progress.time_ticks != commentary->progress.time_ticks;
    if (progress.stage != commentary->progress.stage) {
        commentary->directions_tick = 0;
    }
    commentary->phase = round->phase;
    commentary->progress = progress;
    if (ended) {
        write_result(text, world, seat);
    } else if (finished && progress.time_ticks > 0) {
        notice_add(text, "You have finished.");
        write_times(text, world, seat);
    } else if (strcmp(commentary->news, round->news) != 0) {
        memcpy(commentary->news, round->news, sizeof commentary->news);
        notice_add(text, "%s", round->news);
    } else if (round->phase == ROUND_RESULTS) {
        return;
    } else if (write_capture(commentary, text, world) || world->tick >= commentary->score_tick) {
        write_score(text, world, seat);
        commentary->score_tick = world->tick + SCORE_INTERVAL_TICKS;
    } else if (world->tick >= commentary->directions_tick && world_has_ship(world, seat) &&
               progress.time_ticks == 0) {
        directions_write(text, world, seat);
        const bool has_task = world->seats[seat].task.objective > 0;
        commentary->directions_tick =
            world->tick + (has_task ? TASK_INTERVAL_TICKS : DIRECTIONS_INTERVAL_TICKS);
    }
}

void commentary_send(Commentary *commentary, const World *world, SeatId seat, Channel *channel)
{
    if (world->tick < commentary->quiet_tick || !channel_has_room(channel)) {
        return;
    }
    NoticeText text = {""};
    write_next(commentary, &text, world, seat);
    if (text.text[0] != '\0') {
        channel_notify(channel, text.text);
        commentary->quiet_tick = world->tick + LEAST_GAP_TICKS;
    }
}
