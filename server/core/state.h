/* The inside of a server, shared by the files of this folder. */
#pragma once

#include "server/core/control.h"
#include "server/core/input_buffer.h"
#include "server/core/load.h"
#include "server/core/observer.h"
#include "server/core/rate_limit.h"
#include "server/core/replication/replicator.h"
#include "shared/game/bot_view.h"

enum {
    ORIGIN_BUCKETS = 256
};

typedef struct Connection Connection;

/* A person, known by their key. They outlast a lost connection by the grace period. */
typedef struct {
    bool present;
    uint32_t number;
    uint8_t public_key[PUBLIC_KEY_SIZE];
    uint64_t origin;
    uint64_t instance;
    char name[NAME_SIZE];
    SeatId seat;            /* NO_SEAT for a spectator */
    Connection *connection; /* NULL while away */
    uint64_t away_tick;
    uint64_t active_tick; /* when their controls last moved */
    InputBuffer inputs;
    RateLimit chat_limit, rename_limit, design_limit, role_limit;
    uint32_t shots_fired;
    double powered_distance; /* m flown while asking for thrust */
} Player;

struct Connection {
    bool open;
    Channel channel;
    uint64_t origin;
    uint8_t nonce[NONCE_SIZE];
    uint64_t since_tick; /* when it opened, said hello, or joined: whichever was last */
    uint64_t heard_tick;
    RateLimit message_limit;
    Hello *claim; /* proved, and waiting to see whether the key's other client still lives */

    /* Once it has joined. */
    Player *player;
    Replicator
        *replicator;   /* NULL from when it is due a welcome until the end of that tick's step */
    bool *stale_seats; /* those whose news it lacks */
};

typedef struct {
    SeatNews news;  /* as clients are told it */
    Player *player; /* NULL for a bot or an empty seat */
    BotPilot bot;
    uint64_t changed_tick; /* when someone last came, went or was renamed */
} Occupant;

struct Server {
    ServerDef def;
    char name[NAME_SIZE];
    Transport *transport;
    MessageCodec *codec;
    World *world;
    WorldFrame *frame;
    Round round; /* as clients are told it */

    Connection *connections; /* per peer */
    Player *players;         /* max_players of them */
    Occupant *occupants;     /* per seat */
    uint32_t joins;          /* so far */
    RateLimit attempts[ORIGIN_BUCKETS];

    bool locked;
    uint8_t salt[PASSWORD_SALT_SIZE];
    PasswordKey password;
    RateLimit guesses[ORIGIN_BUCKETS];

    /* For the coming step. */
    PilotInput *pilots;
    LIST_OF(Request) requests;
    LIST_OF(Design) designs; /* per request */
    Lookout lookout;

    Observer *observers; /* each names the next */
    Load load;

    bool started;
    bool stopping;
    double next_tick_s;
    ServerStatistics statistics;
};

/* connections.c: what arrives, and how a connection ends. */
void connections_receive(Server *server);
void connections_check(Server *server);
void connection_close(Server *server, Connection *connection, Reason reason, const char *text);
void connection_free(Connection *connection);
void connection_notify(Connection *connection, const char *text);
void connections_broadcast(Server *server, Message *message);

/* admission.c: from a new peer to a player. */
void admission_challenge(Server *server, Connection *connection);
void admission_hear_hello(Server *server, Connection *connection, const Hello *hello);
void admission_review_claim(Server *server, Connection *connection);
bool admission_check_design(const Server *server, const Design *design, Error *error);

/* welcome.c: starting a client's picture of the world afresh. */
void welcome_send(Server *server, Channel *channel, SeatId seat);
void welcome_soon(Connection *connection);
void welcome_those_due(Server *server);

/* requests.c: what a player may ask for. False if the message is malformed. */
bool requests_hear(Server *server, Connection *connection, const Message *message, Error *error);

/* seats.c: who flies which ship. */
void seats_request(Server *server, Request request);
SeatId seats_find(const Server *server, bool with_bot);
void seats_vacate(Server *server, SeatId seat);
void seats_take(Server *server, Player *player, const Role *role);
void seats_give_up(Server *server, Player *player, const char *why);
TickInputs seats_gather_inputs(Server *server);
void player_remove(Server *server, Player *player, const char *how);

/* observer.c: what recordings see. */
void observers_hear(Server *server, Bytes message);
void observers_follow_step(Server *server, const TickInputs *inputs);

/* bots.c: filling the match. */
void bots_balance(Server *server);

/* rounds.c: telling clients and the log how the round stands. */
void rounds_follow_step(Server *server);

/* roster.c: telling clients of seats, scores and deaths. */
void roster_refresh(Server *server, SeatId seat);
void roster_follow_step(Server *server);
void roster_send_news(Server *server, Connection *connection);
