/* The real server and real bot clients in one process, on a virtual clock and faulty links, as fast
 * as they will go. Everything that happens follows from the seed. */
#pragma once

#include "server/core/server.h"
#include "server/soak/actions.h"
#include "shared/platform/disk/files.h"

typedef enum {
    FAULT_LEAVE,
    FAULT_CRASH,
    FAULT_OUTAGE,
    FAULT_NEW_ADDRESS,
    FAULT_BAD_LINK,
    FAULT_CLIENT_STALL,
    FAULT_SERVER_STALL,
    FAULT_RANDOM_SHIP,
    FAULT_DEGENERATE_SHIP,
    FAULT_WILD_INPUTS,
    FAULT_MALFORMED_MESSAGE,
    FAULT_CHATTER,
    FAULT_CHANGE_OF_ROLE,
    FAULT_COMMANDS,
    FAULT_KICK,
    FAULT_RECONFIGURATION,
    FAULT_NEW_ROUND,
    FAULT_NEW_LIMITS,
    FAULT_PAUSE,
    FAULT_COUNT
} Fault;

/* For reports: "outage". */
const char *fault_name(Fault fault);

typedef struct {
    uint64_t seed;
    uint64_t ticks;
    uint32_t players;
    uint32_t asteroids;
    FilePath folder; /* for the replay of a violation */
} SoakDef;

typedef enum {
    SEED_FINISHED, /* its time, a violation or the wall-clock limit ended it */
    SEED_RUNNING,
    SEED_INTERRUPTED, /* by a signal, or by a crash of its process */
} SeedState;

typedef struct {
    uint64_t seed;
    uint64_t ticks; /* so far */
    uint64_t hash;  /* once it is finished */
    uint64_t kills;
    uint32_t rounds;
    uint32_t joins;
    uint32_t faults[FAULT_COUNT];
    uint64_t actions[ACTION_COUNT];
    uint64_t mode_ticks[MODE_COUNT]; /* of fighting */
    uint64_t early_heap,
        late_heap; /* bytes: the least in use over the first and the last minutes */

    bool violated; /* it stops at the first */
    uint64_t violation_tick;
    Error violation;
    FilePath
        replay; /* from the last checkpoint to the violation; empty if it could not be written */

    /* For the caller to fill in. */
    double wall_s;
    SeedState state;
    int signal; /* that ended its process, or 0 */
} SoakResult;

typedef struct Soak Soak;

Soak *soak_create(const SoakDef *def);

/* One tick of everything. False once the time is up or a check has failed. */
bool soak_step(Soak *soak);

const SoakResult *soak_progress(const Soak *soak);

/* Frees the soak. */
SoakResult soak_finish(Soak *soak);
