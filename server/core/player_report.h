/* A person or a bot, as an operator sees them. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/combat_stats.h"
#include "protocol/messages/message.h"
#include "server/core/attendance.h"
#include "shared/base/memory.h"
#include "shared/game/round.h"

typedef struct {
    uint32_t number; /* of a person: counts from 1 in the order of joining; 0 for a bot */
    char name[NAME_SIZE];
    SeatId seat; /* NO_SEAT for a spectator */
    Team team;
    bool bot;
    bool away;      /* their connection was lost, and the seat waits */
    bool left;      /* only in a round's results: they gave up their seat before its end */
    bool encrypted; /* a person's connection */
    uint32_t score;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    StageProgress progress;
    CombatStats stats;
    Attendance attendance;

    /* Of a person. */
    uint8_t public_key[PUBLIC_KEY_SIZE];
    Address address;
    Rank rank;
    uint32_t protocol; /* its version; 0 while they are away */
    double round_trip_s;
    double loss; /* the share of snapshots lost */
} PlayerReport;

typedef LIST_OF(PlayerReport) PlayerList;

/* Fills in the zeroed board as the player of that key is to see it. */
typedef void LeaderboardSource(void *context, const uint8_t key[PUBLIC_KEY_SIZE],
                               Leaderboard *board);

/* To and from what a seat shows, which has no key, address or connection. */
PlayerReport player_report_of(SeatId seat, const SeatNews *news);
SeatNews player_report_news(const PlayerReport *report);
