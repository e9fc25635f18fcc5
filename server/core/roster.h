/* The people in a match, known by their keys. Each has a connection unless they are away, and a
 * seat unless they watch. */
#pragma once

#include "server/core/event_log.h"
#include "server/core/input_buffer.h"
#include "server/core/player_report.h"
#include "server/core/seats.h"

/* A player outlasts a lost connection by the grace period. */
typedef struct {
    bool present;
    uint32_t number;
    uint8_t public_key[PUBLIC_KEY_SIZE];
    Address address; /* these two are of their last connection */
    bool encrypted;
    uint64_t instance;
    char name[NAME_SIZE];
    uint64_t likeness;       /* of the name, which no other player's has */
    uint64_t stem_likeness;  /* of the name without the number that sets it apart */
    uint32_t namesake;       /* that number, or 1 */
    bool owed_a_reason;      /* for not having the name that they asked for */
    uint16_t loose_clusters; /* of their design, until they have been told of any left out */
    uint32_t salvage_round;  /* the round whose salvage their design needs, or 0 */
    bool lost_design;        /* with that salvage, and is yet to be told */
    SeatId seat;             /* NO_SEAT for a spectator */
    Connection *connection;  /* NULL while away */
    uint64_t away_tick;
    uint64_t heard_tick;  /* of a pilot's last message; it outlasts the connection */
    uint64_t active_tick; /* when their controls last moved */
    InputBuffer inputs;
    RateLimit chat_limit, rename_limit, design_limit, role_limit;
    uint32_t shots_fired;
    double powered_distance; /* m flown while asking for thrust */
} Player;

typedef struct {
    uint64_t on_time;
    uint64_t missed;
    uint64_t lead_ticks; /* summed over those on time */
} InputTotals;

typedef struct {
    const World *world;
    Connections *connections;
    Seats *seats;
    const EventLog *log;
    double idle_s; /* as in a ServerDef */

    Player *players;
    uint32_t capacity;
    Player **by_peer; /* NULL until the peer has joined */
    Player **by_seat; /* NULL for a bot or an empty seat */
    uint32_t joins;   /* so far */
    InputTotals inputs;
} PlayerRoster;

void roster_init(PlayerRoster *roster, uint32_t capacity, Seats *seats, const EventLog *log);
void roster_free(PlayerRoster *roster);

/* Joins the connection as a new player. False if there is no room. */
bool roster_add(PlayerRoster *roster, Connection *connection, const Hello *hello);

/* Joins the connection as one who was here, in place of any that they still have. */
void roster_bring_back(PlayerRoster *roster, Player *player, Connection *connection,
                       const Hello *hello);

/* Closes a connection, whether or not it has joined. */
void roster_disconnect(PlayerRoster *roster, Connection *connection, Reason reason,
                       const char *text);

/* The peer's connection has ended. Its player keeps a seat only if that may not have been their
 * doing. */
void roster_note_hang_up(PlayerRoster *roster, PeerId peer, Reason reason, const char *text);

/* False if nobody has that number. */
bool roster_kick(PlayerRoster *roster, uint32_t number, Reason reason, const char *text);

/* Their next ship's, which has been checked. They are told if a match launches only some of it. */
void roster_set_design(PlayerRoster *roster, Player *player, const Design *design);

/* For players who are connected. A seat is taken from a bot, if there is one. */
void roster_seat(PlayerRoster *roster, Player *player, const Role *role);
void roster_unseat(PlayerRoster *roster, Player *player, const char *why);
void roster_rename(PlayerRoster *roster, Player *player, const char *name);

/* Removes those who have been away too long, and unseats the idle. */
void roster_expire(PlayerRoster *roster);

/* Before the step: gives each player's seat its input. */
void roster_fly(PlayerRoster *roster);
void roster_follow_step(PlayerRoster *roster);

/* Replaces the list's items with every person and bot. */
void roster_list(const PlayerRoster *roster, PlayerList *list);
