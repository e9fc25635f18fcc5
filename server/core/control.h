/* What an operator can see of a running server, and do to it. Call between ticks. */
#pragma once

#include "protocol/identity/identity.h"
#include "server/core/server.h"

typedef struct {
    uint32_t number; /* of a person: counts from 1 in the order of joining; 0 for a bot */
    char name[NAME_SIZE];
    SeatId seat; /* NO_SEAT for a spectator */
    Team team;
    bool bot;
    bool away; /* their connection was lost, and the seat waits */
    uint32_t kills;
    uint32_t deaths;

    /* Of a person. */
    uint8_t public_key[PUBLIC_KEY_SIZE];
    uint64_t origin; /* as in a PeerEvent */
    double round_trip_s;
    double loss; /* the share of snapshots lost */
} PlayerReport;

typedef LIST_OF(PlayerReport) PlayerList;

/* Replaces the list's items with every person and bot. */
void server_list_players(const Server *server, PlayerList *list);

/* Tells everyone, as a notice. */
void server_say(Server *server, const char *text);

/* Frees the person's seat and tells them why. False if there is no such number. */
bool server_kick(Server *server, uint32_t number, Reason reason, const char *text);

/* Ends the round; the next begins after the results. */
void server_end_round(Server *server);

/* Takes the def's name, password, bots, bot_skill and idle_s at once, and its rules.round from the
 * next round. The rest cannot change. There are never more ships than the match has seats. */
void server_reconfigure(Server *server, const ServerDef *def);
