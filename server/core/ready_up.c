#include "server/core/ready_up.h"

#include <stdio.h>
#include <string.h>

#include "server/core/announcer.h"
#include "shared/game/referee.h"

enum {
    MOST_NAMED = 5,
    TAIL_SIZE = sizeof " and 4294967295 more",
};

bool ready_up_is_waiting(const ReadyUp *ready_up)
{
    const Round *round = &ready_up->roster->world->round;
    return ready_up->on && round->phase == ROUND_WAITING &&
           ready_up->released_round != round->number;
}

static bool has_a_say(const Player *player)
{
    return player != NULL && player->connection != NULL;
}

bool ready_up_answer(ReadyUp *ready_up, uint32_t number, bool ready, Error *error)
{
    const PlayerRoster *roster = ready_up->roster;
    if (!ready_up_is_waiting(ready_up)) {
        return error_set(error, ready_up->on ? "the round is not waiting for anyone"
                                             : "rounds begin by themselves here");
    }
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        Player *player = roster->by_seat[seat];
        if (player != NULL && player->number == number) {
            if (ready != (player->ready_round == roster->world->round.number)) {
                player->ready_round = ready ? roster->world->round.number : 0;
                announce_notice(roster, "%s is %s.", player->name, ready ? "ready" : "not ready");
            }
            return true;
        }
    }
    return error_set(error, "only a pilot can say so");
}

bool ready_up_start(ReadyUp *ready_up, Error *error)
{
    if (!ready_up_is_waiting(ready_up)) {
        return error_set(error, "the round is not waiting for anyone");
    }
    ready_up->released_round = ready_up->roster->world->round.number;
    announce_notice(ready_up->roster, "The round begins without waiting.");
    return true;
}

void ready_up_name_unready(const ReadyUp *ready_up, char names[UNREADY_NAMES_SIZE])
{
    const PlayerRoster *roster = ready_up->roster;
    uint32_t count = 0, named = 0;
    size_t used = 0;
    names[0] = '\0';
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        const Player *player = roster->by_seat[seat];
        if (!has_a_say(player) || player->ready_round == roster->world->round.number) {
            continue;
        }
        count++;
        if (named < MOST_NAMED &&
            used + strlen(", ") + strlen(player->name) + TAIL_SIZE <= UNREADY_NAMES_SIZE) {
            used += (size_t)snprintf(names + used, UNREADY_NAMES_SIZE - used, "%s%s",
                                     named++ > 0 ? ", " : "", player->name);
        }
    }
    if (count > named) {
        snprintf(names + used, UNREADY_NAMES_SIZE - used, " and %u more", count - named);
    }
}

/* With no people it waits too, or bots would begin the round before the first of them came. */
static bool all_are_ready(const PlayerRoster *roster)
{
    bool any = false, all = true;
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        Player *player = roster->by_seat[seat];
        if (has_a_say(player) && player->ready_round == roster->world->round.number) {
            any = true;
            player->active_tick = roster->world->tick; /* waiting for the others is not idling */
        } else if (has_a_say(player)) {
            all = false;
        }
    }
    return any && all;
}

void ready_up_prepare_step(ReadyUp *ready_up)
{
    const PlayerRoster *roster = ready_up->roster;
    if ((ready_up->on && referee_round_is_over(roster->world)) ||
        (ready_up_is_waiting(ready_up) && !all_are_ready(roster))) {
        seats_request(roster->seats, (Request){.type = REQUEST_HOLD, .seat = NO_SEAT});
    }
}
