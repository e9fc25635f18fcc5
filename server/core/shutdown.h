/* A stop that players are warned of. The program watches `due`, and calls server_stop. */
#pragma once

#include "server/core/roster.h"

typedef enum {
    SHUTDOWN_NONE,
    SHUTDOWN_TIMED,
    SHUTDOWN_AFTER_ROUND, /* after its results; or as soon as no round is being played by people */
} ShutdownKind;

typedef struct {
    ShutdownKind kind;
    double delay_s;
    bool restarts; /* whatever runs the server is to start it again */
    char reason[STOP_REASON_SIZE];
} ShutdownPlan;

typedef struct {
    PlayerRoster *roster;
    ShutdownPlan plan;
    uint64_t end_tick; /* of a timed one, by the connections' clock */
    bool due;
} Shutdown;

/* In place of any earlier plan. Both tell the players. */
void shutdown_schedule(Shutdown *shutdown, const ShutdownPlan *plan);
bool shutdown_cancel(Shutdown *shutdown, Error *error);

/* Rounded up; 0 unless it is timed. */
uint32_t shutdown_seconds_left(const Shutdown *shutdown);

/* "The server stops in 5 min: an upgrade"; and what the farewell says. */
void shutdown_describe(const Shutdown *shutdown, char text[CHAT_SIZE]);
void shutdown_farewell(const Shutdown *shutdown, char text[REASON_TEXT_SIZE]);

/* At the end of each tick, paused or not, with the round as it was before that. */
void shutdown_follow_tick(Shutdown *shutdown, const Round *was);
