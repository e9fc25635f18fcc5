/* Every message, as the cores know it. protocol/versions puts them on the wire. */
#pragma once

#include "protocol/identity/password.h"
#include "protocol/messages/bulletin.h"
#include "protocol/messages/combat_stats.h"
#include "protocol/messages/leaderboard.h"
#include "protocol/messages/social.h"
#include "protocol/messages/terms.h"
#include "protocol/reckoning/ephemeris.h"
#include "protocol/wire/bytes.h"
#include "shared/game/events.h"
#include "shared/game/objective.h"
#include "shared/game/rules.h"

/* The numbers are on the wire: add at the end. */
typedef enum {
    MESSAGE_CHALLENGE, /* from the server, as soon as a peer connects */
    MESSAGE_HELLO,     /* the client's answer */
    MESSAGE_WELCOME,   /* on joining, and again for each new round or new role */
    MESSAGE_FAREWELL,  /* from either side, as its last */

    /* From the client. */
    MESSAGE_INPUTS,
    MESSAGE_DESIGN,
    MESSAGE_SAY,
    MESSAGE_RENAME,
    MESSAGE_FOLLOW,
    MESSAGE_ROLE,

    /* From the server. */
    MESSAGE_SNAPSHOT,
    MESSAGE_BLUEPRINT,
    MESSAGE_SEAT,
    MESSAGE_DEATH,
    MESSAGE_PINGS,
    MESSAGE_CHAT,
    MESSAGE_NOTICE,
    MESSAGE_VERDICT,
    MESSAGE_ROUND,
    MESSAGE_SCORES, /* not in protocol 1 */

    MESSAGE_SHARING, /* from the client; not in protocol 1 */
    MESSAGE_RANK,    /* from the server, when the player's own changes; not in protocol 1 */

    MESSAGE_LEADERBOARD, /* from the server; not in protocol 1 */

    /* Not in protocol 1. */
    MESSAGE_WHO, /* from the client, for a page of people */
    MESSAGE_PEOPLE,
    MESSAGE_VOTE,
    MESSAGE_BULLETIN,
    MESSAGE_TALLIES, /* scores, with kills, deaths and assists */

    MESSAGE_UNKNOWN, /* from a later version, to be skipped */
} MessageType;

enum {
    MAX_FRAGMENTS = 16384,
    PING_UNIT_MS = 4,
};

/* Enough of the rules for a client to choose a ship before it joins. */
typedef struct {
    uint32_t max_parts; /* 0 if the server tells none of this, as one of version 0.1 does not */
    uint32_t max_cost;
    bool fire_groups;
    uint32_t part_type_count;
    uint32_t costs[MAX_PART_TYPES];
} ShipLimits;

typedef struct {
    uint32_t oldest_version;
    uint32_t newest_version;
    uint32_t rules_version; /* only protocol 1 reads it */
    uint8_t nonce[NONCE_SIZE];
    bool locked; /* by a password, which is stretched with this salt */
    uint8_t salt[PASSWORD_SALT_SIZE];
    ShipLimits limits;
} Challenge;

/* To watch, or to fly a ship for a team. */
typedef struct {
    bool spectator;
    Team team;
    Design design;
} Role;

typedef struct {
    uint32_t version; /* of all that follows the hello, both ways */
    Proof proof;
    uint64_t instance; /* random, and the same for as long as the client runs */
    char name[NAME_SIZE];
    bool has_password;
    uint8_t password_proof[PASSWORD_PROOF_SIZE];
    bool shares_ship; /* other pilots may look at it and save it; a client must say so */
    Role role;
} Hello;

typedef struct {
    char server_name[NAME_SIZE];
    SeatId seat;

    /* Snapshots up to this tick belong to an earlier welcome. The client acknowledges it until it
     * has a later one, and that starts the snapshots. */
    uint64_t tick;

    uint64_t seed;
    uint32_t seat_count;
    uint32_t fragment_count;
    uint32_t asteroid_count;
    uint32_t epoch; /* changes whenever what was known of the arena no longer holds */
    uint32_t rules_version;
    Rules rules; /* a client's has the nearest mode that it knows */
    ModeBriefing mode;
    Objectives objectives;
    Round round;
    Sky sky;
} Welcome;

typedef struct {
    Reason reason;
    char text[REASON_TEXT_SIZE];
} Farewell;

/* Inputs or a snapshot: the bits are described in protocol/snapshot. */
typedef struct {
    uint64_t tick;
    uint64_t acknowledged; /* with inputs: the tick of the newest snapshot, or the welcome's */
    Bytes bits;
} Packet;

/* A design that crafts are built from. It replaces the one in its slot. */
typedef struct {
    uint32_t slot;
    uint32_t serial; /* never reused */
    Design design;
} BlueprintNews;

typedef struct {
    SeatId seat;
    bool present;
    bool bot;
    bool away;
    bool shares_ship;
    bool recent; /* someone came, went or was renamed since this client joined */
    char name[NAME_SIZE];
    Team team;
    uint32_t score;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    StageProgress progress;
    CombatStats stats; /* until they are final, only the seat's own pilot is told them */
} SeatNews;

typedef struct {
    uint64_t tick;
    SeatId victim;
    SeatId killer;
    DeathCause cause;
} Death;

/* For a cause that the other side does not know. */
static inline DeathCause death_nearest_cause(const Death *death)
{
    return death->killer != NO_SEAT ? DEATH_SHOT : DEATH_CRASH;
}

typedef struct {
    SeatId seat;
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
    Audience audience;
} Chat;

typedef struct {
    bool accepted;
    char text[CHAT_SIZE];
} Verdict;

typedef struct {
    MessageType type;
    union {
        Challenge challenge;
        Hello hello;
        Welcome *welcome; /* apart, because it is large */
        Farewell farewell;
        Packet packet;
        Design design;
        char text[CHAT_SIZE]; /* to say, a new name, or a notice */
        SeatId followed;
        bool shares_ship;
        Role role;
        Round round;
        BlueprintNews blueprint;
        SeatNews seat;
        Death death;
        Bytes pings;  /* a byte per seat, in PING_UNIT_MS */
        Bytes scores; /* as in scores.h */
        Chat chat;
        Verdict verdict;
        Rank rank;
        Leaderboard leaderboard;
        uint32_t page_index;
        PeoplePage people;
        VoteNews vote;
        Bulletin bulletin;
    };
} Message;
