/* A player's side of a match, with no window and no clock of its own. Each frame:
 *
 *     client_set_input(client, &input);
 *     client_update(client, now_s);
 *     const Scene *scene = client_scene(client);
 *     while (client_next_event(client, &event)) ...
 */
#pragma once

#include "client/core/people.h"
#include "client/core/scene.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/bulletin.h"
#include "protocol/messages/combat_stats.h"
#include "protocol/messages/leaderboard.h"
#include "protocol/messages/terms.h"
#include "protocol/transport/transport.h"
#include "shared/ship/classes.h"

/* For clients on one thread that play on one server, by one route: they keep what they are told of
 * its arena in common (known_arena.h). Zeroed is empty. */
typedef struct KnownArena KnownArena;
typedef struct {
    KnownArena *arena;
} ArenaPool;

/* Its clients keep what they have, and begin afresh at their next welcome. */
void arena_pool_empty(ArenaPool *pool);

typedef struct {
    const char *name;         /* copied */
    const Design *design;     /* copied; NULL for the all-rounder of the match's class */
    const Identity *identity; /* copied; NULL for a new one */
    const char *password;     /* copied; NULL or empty for none */
    uint32_t newest_protocol; /* to speak; 0 for the newest that there is */
    bool spectator;
    Team team;           /* to ask for */
    uint32_t fleet_turn; /* with no design: how far past the all-rounder to go round its fleet */

    /* How long to keep trying when a server is lost or stops; SEAT_GRACE_S suits a player. */
    double reconnect_s;

    /* For bots in a crowd, or NULL. It must outlive the client, which has no use for sparks: of
     * events, it gives only deaths and news. Its scenes must all be client_bot_scene's. */
    ArenaPool *pool;
} ClientDef;

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_PLAYING, /* or watching */
    CLIENT_RECONNECTING,
    CLIENT_ENDED, /* for good */
} ClientState;

#define PLAIN_WARNING \
    "this match is not encrypted: the server is an old one, and others on the way can read it"

typedef struct {
    ClientState state;
    Reason reason;                      /* while reconnecting, and once ended */
    char reason_text[REASON_TEXT_SIZE]; /* the same, for a person to read */
    char server_name[NAME_SIZE];
    bool encrypted;    /* false only with a server that cannot encrypt: tell the player */
    uint32_t protocol; /* the version agreed with the server; 0 before that */
    SeatId seat;       /* NO_SEAT for a spectator */
    Rank rank;         /* which chat commands the server will take from this player */
    uint32_t joins;    /* above 1 after a reconnection */

    /* The server's limits on a ship: 0 until it has told them. One of version 0.1 does so only once
     * it has taken the player. They outlast a refusal, so that another ship can be offered. */
    uint32_t max_cost;
    uint32_t max_parts;
    StockFleet fleet; /* the stock ships that suit it; none until it has answered */

    Bulletin bulletin; /* zeroed between connections, and with a server of version 0.1 */
} ClientStatus;

typedef struct {
    bool present;
    bool bot;
    bool away;        /* their connection was lost, and the seat waits for them */
    bool shares_ship; /* they let others look at it and save it */
    char name[NAME_SIZE];
    Team team;
    uint32_t score;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    StageProgress progress;
    uint32_t ping_ms;

    /* Final in the results. Before that the own are as of the last kill, assist or death, and the
     * others' are zero, as all are in protocol 1. */
    CombatStats stats;
} RosterEntry;

typedef struct {
    const RosterEntry *seats; /* indexed by SeatId */
    uint32_t seat_count;
    const ModeBriefing *mode; /* names the teams and the score; NULL only with no seats */
} Roster;

/* Rates are over about the last second, and count IP and UDP headers. */
typedef struct {
    double round_trip_s;
    double loss; /* the share of snapshots that did not come */
    double bits_down_per_second;
    double bits_up_per_second;
    double silence_s;      /* since the server was last heard */
    double input_margin_s; /* how early inputs reach the server */
    double lead_s;         /* of the drawn instant over the newest snapshot; below 0 if it trails */
    double correction;     /* m: how far the newest snapshot moved the own ship */
    bool throttled;        /* the server has backed off to fit the link */
    uint64_t snapshots;    /* so far */
    Traffic traffic;       /* so far */
} NetStatistics;

typedef enum {
    CLIENT_EVENT_SHOT,      /* a muzzle flash, or a missile's launch; seat: who fired */
    CLIENT_EVENT_HIT,       /* seat: who fired; victim: whose ship it hit, or NO_SEAT */
    CLIENT_EVENT_IMPACT,    /* a craft bounced at `speed`; victim: whose ship, or NO_SEAT */
    CLIENT_EVENT_PART_LOST, /* victim: whose ship, or NO_SEAT for a fragment */
    CLIENT_EVENT_BLAST,     /* a missile burst, or was shot down; seat and victim as for a hit */
    CLIENT_EVENT_NEAR_MISS, /* seat's shot passed the own ship, at `speed`; position: the nearest */
    CLIENT_EVENT_ASSIST,    /* the own seat has earned one */
    CLIENT_EVENT_DEATH,     /* of victim, by `cause`; seat: the killer, or NO_SEAT */
    CLIENT_EVENT_CHAT,      /* seat: the speaker, or NO_SEAT for a spectator; name and text */
    CLIENT_EVENT_NOTICE,    /* text from the server: who came or went, what it refused */
    CLIENT_EVENT_DESIGN_ACCEPTED,
    CLIENT_EVENT_DESIGN_REFUSED, /* text says why */
} ClientEventType;

typedef struct {
    ClientEventType type;
    SeatId seat;
    SeatId victim;
    DeathCause cause;
    Vec3 position;    /* m, arena frame: where the scene shows it, so sparks sit on the hull */
    Vec3 velocity;    /* m/s, of what it happened to */
    double speed;     /* m/s */
    uint8_t gun_type; /* of a shot, a near miss or a hit; 0 if the server does not say */
    bool stopped;     /* of a hit: plating took most of it, or the ship could not be hurt */
    Vec3 direction;   /* of a hit or a near miss: unit, the way the shot flew; zero if unknown */

    /* Of an event on one part of a craft, such as a hit or a loss. */
    bool has_part;
    Part part;
    SeatId owner;     /* whose ship the craft is or was */
    Quat orientation; /* of the craft */

    char name[NAME_SIZE];
    char text[CHAT_SIZE];
    Audience audience; /* of chat */
} ClientEvent;

typedef struct Client Client;

/* Dials at the first update. The transport stays the caller's, and must outlive the client. */
Client *client_create(const ClientDef *def, Transport *transport);
void client_destroy(Client *client);

/* Tells the server, which frees the seat at once. Without it the seat waits, as after a crash. */
void client_leave(Client *client);

/* Held until it is set again. A key that is pressed and let go between two ticks counts. */
void client_set_input(Client *client, const PilotInput *input);

/* Receives, predicts and sends. The time is in seconds, from any monotonic clock. */
void client_update(Client *client, double now_s);

/* What to draw as of the last update, or NULL unless playing. It lasts until the next update. */
const Scene *client_scene(Client *client);

/* Cheaper, for a bot: planets, the nearest ships without their throttles, the asteroids within
 * bot_lookout_range without their orientations, and the missiles that chase it. */
const Scene *client_bot_scene(Client *client);

/* Events that are not taken make way for newer ones. */
bool client_next_event(Client *client, ClientEvent *event);

/* The ship for the next life. An event says whether the server took it. */
void client_send_design(Client *client, const Design *design);
void client_send_chat(Client *client, const char *text);
void client_rename(Client *client, const char *name);

/* Whether other pilots may save the ship; until this is called they may not. Call it at any time,
 * or in every frame: only a change is sent. */
void client_share_ship(Client *client, bool shares);

/* A pilot changes sides, at the cost of the present ship; a spectator takes a seat. TEAM_NONE
 * leaves the choice to the server, and is the only team of a deathmatch. */
void client_choose_team(Client *client, Team team);

/* Gives up the seat and its score, and stays to watch. */
void client_spectate(Client *client);

/* The seat whose surroundings a spectator is told most about. */
void client_follow(Client *client, SeatId seat);

/* False while it is not connected, and with a server of version 0.1, which has no commands, team
 * chat, votes or list of people. */
bool client_has_social(const Client *client);

/* Call it in every frame that shows them: that is what keeps them fresh. They last until the next
 * update. */
const PeopleList *client_people(Client *client);

/* The newest on this connection, if any. Its left_s counts down, and on below 0 once it is over. */
VoteNews client_vote(const Client *client);

const ClientStatus *client_status(const Client *client);
Roster client_roster(const Client *client);
NetStatistics client_statistics(const Client *client);

/* NULL unless the server keeps one. */
const Leaderboard *client_leaderboard(const Client *client);
