/* The inside of a soak, shared by the files of this folder. */
#pragma once

#include "client/autopilot/autopilot.h"
#include "protocol/transport/simulated.h"
#include "server/admin/admin.h"
#include "server/core/running.h"
#include "server/soak/black_box.h"
#include "server/soak/conduct.h"
#include "server/soak/heap.h"
#include "server/soak/soak.h"

/* A player. Its ticks are the soak's own count of steps. */
typedef struct {
    MemorySocket *line;
    Transport *transport; /* NULL while it is gone, */
    Client *client;       /* as is this */
    uint32_t protocol;
    Identity identity;
    Design design;
    Autopilot autopilot;

    uint64_t return_tick;   /* while it is gone */
    uint64_t repair_tick;   /* when its link is sound again; 0 while it is */
    uint64_t wake_tick;     /* it is stalled until then */
    uint64_t sober_tick;    /* it flies wildly until then */
    PilotInput held;        /* or, if this has a hold, leaves the flying to that */
    uint64_t troubled_tick; /* the last at which a fault was on it */

    /* Seconds in a row for which its picture has been wrong: of each craft, and of the rest. */
    uint8_t *wrong_crafts;
    uint32_t wrong_elsewhere;
} Guest;

struct Soak {
    SoakDef def;
    SoakResult result;
    Random random;
    double now_s;

    SimulatedNetwork *network;
    Transport *transport; /* the server's */
    ServerDef server_def;
    Server *server;
    Admin *admin;
    uint64_t resume_tick; /* when the last pause ends */
    Guest *guests;
    PlayerList players;
    BlackBox black_box;
    HeapWatch heap;
    ConductWatch conduct;
};

/* Whether a pause took the place of the last step, so that the world's events are old ones. */
static inline bool soak_stands_still(const Soak *soak)
{
    return server_view_running(soak->server)->pause.standing;
}

/* What every link is like between faults. */
#define USUAL_LINK \
    ((LinkConditions){.delay_s = 0.04, .jitter_s = 0.01, .loss = 0.02, .duplication = 0.005})

/* faults.c: now and then brings one on, and ends those whose time is up. */
void faults_inject(Soak *soak);
void guest_disconnect(Guest *guest);

/* schedule.c: the rules of that round; and after each step, those of the next. */
RoundRules schedule_round(uint64_t seed, uint32_t number);
void schedule_follow_step(Soak *soak);

/* designs.c */
void design_at_random(Design *design, Random *random);
void design_degenerate(Design *design, Random *random);

/* checks.c and convergence.c: false for a violation. */
bool checks_hold(Soak *soak, Error *violation);
bool guest_converges(Soak *soak, Guest *guest, Error *violation);
