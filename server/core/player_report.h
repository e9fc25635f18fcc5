/* A person or a bot, as an operator sees them. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "shared/base/memory.h"
#include "shared/game/round.h"

typedef struct {
    uint32_t number; /* of a person: counts from 1 in the order of joining; 0 for a bot */
    char name[NAME_SIZE];
    SeatId seat; /* NO_SEAT for a spectator */
    Team team;
    bool bot;
    bool away; /* their connection was lost, and the seat waits */
    bool left; /* only in a round's results: they gave up their seat before its end */
    uint32_t score;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    StageProgress progress;

    /* Of a person. */
    uint8_t public_key[PUBLIC_KEY_SIZE];
    Address address;
    bool encrypted;
    uint32_t protocol; /* its version; 0 while they are away */
    double round_trip_s;
    double loss; /* the share of snapshots lost */
} PlayerReport;

typedef LIST_OF(PlayerReport) PlayerList;
