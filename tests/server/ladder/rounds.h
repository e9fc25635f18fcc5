/* Made-up rounds of 100 seconds, as a server would report them. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "server/ladder/ladder_round.h"

enum {
    WHOLE_FIGHT = 6000 /* ticks */
};

/* Pilot 7 is called Pilot-7, and has a key and an address of their own. */
static inline PlayerReport pilot(uint32_t number, uint32_t score)
{
    PlayerReport player = {.seat = number,
                           .score = score,
                           .kills = score,
                           .deaths = 1,
                           .attendance.ticks[TEAM_NONE] = WHOLE_FIGHT,
                           .address = address_ipv4(0x0a000000 + number, 1)};
    snprintf(player.name, NAME_SIZE, "Pilot-%u", number);
    memset(player.public_key, 0xa5, PUBLIC_KEY_SIZE);
    for (int i = 0; i < 4; i++) {
        player.public_key[i] = (uint8_t)(number >> (24 - 8 * i));
    }
    return player;
}

static inline RoundReport won_by(SeatId winner)
{
    return (RoundReport){
        .round = {.number = 1, .winner = winner}, .seconds = 100, .bot_skill = BOT_NORMAL};
}

static inline LadderRound round_of(RoundReport report, PlayerReport *players, uint32_t count,
                                   int64_t time)
{
    return ladder_round_create(&report, &(PlayerList){players, count, count}, time);
}
