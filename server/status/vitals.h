/* A copy of how the server is doing, which another thread can read at leisure. */
#pragma once

#include "protocol/hub/invite.h"
#include "protocol/messages/bulletin.h"
#include "server/core/control.h"

enum {
    TICK_BUCKET_COUNT = 10
};

/* The upper bounds, in seconds. */
extern const double TICK_BUCKETS[TICK_BUCKET_COUNT];

extern const char *const PHASE_NAMES[ROUND_PHASE_COUNT];

/* How long ticks have taken. Zeroed is empty. */
typedef struct {
    uint64_t within[TICK_BUCKET_COUNT]; /* each counts those before it too */
    uint64_t count;
    double sum_s;
} TickTimes;

void tick_times_add(TickTimes *times, double seconds);

typedef struct {
    char name[NAME_SIZE];
    uint64_t seed;
    uint64_t tick;
    RuleSet rule_set;
    uint32_t max_cost, max_parts;
    const char
        *ship_class; /* the name of the one whose limit is max_cost before salvage, or NULL */
    RoundReport report;
    Rotation rotation;
    RoundPlan next_round;
    Bulletin bulletin;
    Objectives objectives;
    PlayerList players;
    uint32_t people, bots;
    double loss; /* the mean share of people's snapshots that is lost */
    uint32_t bodies[BODY_KIND_COUNT];
    ServerStatistics statistics;

    /* The host fills these in. */
    uint32_t max_players;
    bool needs_password;
    char invite[INVITE_SIZE]; /* empty for none */
    TickTimes tick_times;
    Traffic traffic;
    uint64_t recorded_bytes;
    uint32_t failed_recordings;
} Vitals;

/* Reuses the list of players. */
void vitals_take(Vitals *vitals, const Server *server);
