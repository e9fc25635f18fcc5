/* The people in a match, known by their keys. Each has a connection unless they are away, and a
 * seat unless they watch. */
#pragma once

#include "server/core/event_log.h"
#include "server/core/hooks.h"
#include "server/core/ignore_list.h"
#include "server/core/input_buffer.h"
#include "server/core/seats.h"

/* A player outlasts a lost connection by the grace period. */
typedef struct {
    bool present;
    uint32_t number;
    uint8_t public_key[PUBLIC_KEY_SIZE];
    Address address; /* these two are of their last connection */
    bool encrypted;
    Rank rank;
    Rank told_rank; /* on this connection */
    bool arrived;   /* the hooks have been told so */
    uint64_t instance;
    char name[NAME_SIZE];
    uint64_t likeness;       /* of the name, which no other player's has */
    uint64_t stem_likeness;  /* of the name without the number that sets it apart */
    uint32_t namesake;       /* that number, or 1 */
    bool owed_a_reason;      /* for not having the name that they asked for */
    uint16_t loose_clusters; /* of their design, until they have been told of any left out */
    uint32_t salvage_round;  /* the round whose salvage their design needs, or 0 */
    bool shares_ship;        /* other pilots may save it */
    bool lost_design;        /* with that salvage, and is yet to be told */
    SeatId seat;             /* NO_SEAT for a spectator */
    Connection *connection;  /* NULL while away */
    uint64_t away_tick;
    uint64_t heard_tick;    /* of a pilot's last message; it outlasts the connection */
    uint64_t active_tick;   /* when their controls last moved */
    uint64_t standby_ticks; /* for which they have asked for standby without a break */
    uint32_t ready_round;   /* the one that they have said they are ready for, or 0 */
    InputBuffer inputs;
    RateLimit chat_limit, command_limit, rename_limit, design_limit, role_limit, sharing_limit;
    uint32_t rating_round; /* the last that a notice told them their rating for */
    RateLimit page_limit;
    IgnoreList ignored;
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
    ServerHooks hooks;
    double idle_s; /* as in a ServerDef */

    Player *players;
    uint32_t capacity;
    Player **by_peer; /* NULL until the peer has joined */
    Player **by_seat; /* NULL for a bot or an empty seat */
    uint32_t joins;   /* so far */
    InputTotals inputs;
    IgnoreShelf ignore_shelf;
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

/* NULL if nobody has that number. */
Player *roster_find(const PlayerRoster *roster, uint32_t number);

void roster_review_ranks(PlayerRoster *roster);

/* False if nobody has that number. */
bool roster_kick(PlayerRoster *roster, uint32_t number, Reason reason, const char *text);

/* Their next ship's, which has been checked. They are told if a match launches only some of it. */
void roster_set_design(PlayerRoster *roster, Player *player, const Design *design);

/* For players who are connected. A seat is taken from a bot, if there is one. */
void roster_seat(PlayerRoster *roster, Player *player, const Role *role);
void roster_unseat(PlayerRoster *roster, Player *player, const char *why);
void roster_rename(PlayerRoster *roster, Player *player, const char *name);
void roster_share_ship(PlayerRoster *roster, Player *player, bool shares);

/* Removes those who have been away too long, and unseats the idle. */
void roster_expire(PlayerRoster *roster);

/* Before the step: gives each player's seat its input. */
void roster_fly(PlayerRoster *roster);
void roster_follow_step(PlayerRoster *roster);

/* Each tick, paused or not: tells players what they are owed, such as their rank. */
void roster_brief(PlayerRoster *roster);

PlayerReport roster_report(const PlayerRoster *roster, const Player *player);

/* Replaces the list's items with every person and bot. */
void roster_list(const PlayerRoster *roster, PlayerList *list);
