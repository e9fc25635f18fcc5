/* A real server and real clients in one process, on a virtual clock, each on a seeded link.
 *
 *     RigDef def = rig_default_def(MEDIUM_SIMULATED);
 *     Rig *rig = rig_create(&def);
 *     Guest *guest = rig_add_pilot(rig, POOR_LINK);
 *     rig_await_play(rig, 2);
 *     rig_run(rig, 10);
 */
#pragma once

#include "client/autopilot/autopilot.h"
#include "server/core/server.h"
#include "tests/net/wiring.h"

/* The first two are the links that the netcode's targets are set for. */
#define POOR_LINK ((LinkConditions){.delay_s = 0.075, .jitter_s = 0.015, .loss = 0.05})
#define BAD_LINK ((LinkConditions){.delay_s = 0.15, .jitter_s = 0.03, .loss = 0.1})
#define GOOD_LINK ((LinkConditions){.delay_s = 0.015})
#define DEAD_LINK ((LinkConditions){.loss = 1})

typedef struct Rig Rig;

typedef struct {
    void (*call)(void *context);
    void *context;
} Hook;

/* Whoever is at the far end of a line. Tests may change any of these fields as it runs. */
typedef struct {
    Rig *rig;
    Line line;
    Client *client; /* NULL after a crash, and where the hook speaks the protocol itself */
    ClientDef def;
    Identity identity;
    bool on_autopilot;
    Autopilot autopilot;
    Hook after_frame;

    double frame_s;      /* between updates */
    double next_frame_s; /* put it off to stall the guest */
    double clock_rate;   /* its seconds in each of the rig's */
    double clock_origin_s;
} Guest;

typedef struct {
    ServerDef server;
    EventLog log; /* hears the server's lines too */
    Medium medium;
    bool real_time; /* it waits for the wall clock, rather than run as fast as it can */

    /* Guests with no design choose as a player's client does. Otherwise they fly the fighter, which
     * never changes. */
    bool guests_choose_ships;

    bool pools_arena; /* its clients do as dogfight-bots' do, and have only a bot's scene */
} RigDef;

struct Rig {
    RigDef def;
    Wiring wiring;
    Random random;
    double now_s;
    uint64_t start_ns;

    Server *server;
    double next_tick_s; /* put it off to stall the server */
    Hook before_tick, after_tick;
    LIST_OF(Guest *) guests;
    ArenaPool pool;
    Design fighter;
    LIST_OF(char) log; /* the server's lines */
};

/* A default match, but one endless round with no warm-up. */
RigDef rig_default_def(Medium medium);

/* The same, but its bots fly the four ships of version 0.1, which never change. */
RigDef rig_steady_def(Medium medium);

Rig *rig_create(const RigDef *def);
void rig_destroy(Rig *rig);

/* It has 60 frames a second, and no client yet. */
Guest *rig_add_guest(Rig *rig, LinkConditions link);

/* The def's texts and design must outlive the guest. Without an identity it gets a seeded one. */
Guest *rig_add_client(Rig *rig, ClientDef def, LinkConditions link);

/* These two reconnect as a player's client does. The pilot flies on autopilot. */
Guest *rig_add_pilot(Rig *rig, LinkConditions link);
Guest *rig_add_spectator(Rig *rig, LinkConditions link);

void rig_run(Rig *rig, double duration_s);

/* Runs until every client is playing, and each pilot has its ship. False if the time runs out. */
bool rig_await_play(Rig *rig, double limit_s);

/* The old one goes without a word, and a new one takes its address. */
void rig_restart_server(Rig *rig);

/* How many clients are not playing, or have had to reconnect. */
uint32_t rig_dropped(const Rig *rig);

/* How often the text is in the server's log. */
uint32_t rig_logged(const Rig *rig, const char *text);

static inline const World *rig_world(const Rig *rig)
{
    return server_world(rig->server);
}

static inline SeatId guest_seat(const Guest *guest)
{
    return client_status(guest->client)->seat;
}

/* For a guest with no client, which speaks the protocol itself: dials, and waits for the answer. */
void guest_connect(Guest *guest);

/* Its client goes without a word; a start makes a new one with the same key. */
void guest_crash(Guest *guest);
void guest_start(Guest *guest);
