/* A ship or a fragment on the wire. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/world.h"

enum {
    SNAPSHOT_INTERVAL = 2, /* ticks; snapshots are of even ticks */

    /* In snapshots. Both sides keep this many states of each craft, to code against. The rest of
     * the history is for snapshots that arrive out of order. */
    CRAFT_HISTORY = 32,
    MAX_BASELINE_AGE = 24,
    MAX_REORDERING = CRAFT_HISTORY - MAX_BASELINE_AGE - 1,

    FULL_LEVEL = 15, /* of a part's health, or of fuel */
};

static inline bool is_snapshot_tick(uint64_t tick)
{
    return tick % SNAPSHOT_INTERVAL == 0;
}

static inline uint32_t history_slot(uint64_t tick)
{
    return tick / SNAPSHOT_INTERVAL % CRAFT_HISTORY;
}

/* What a craft is. It changes seldom, and goes with the state until it has been acknowledged, so
 * that parts and pose always agree. */
typedef struct {
    bool alive;
    uint32_t generation;
    SeatId owner;
    bool shielded;
    uint32_t blueprint; /* its serial */
    uint16_t part_count;
    uint8_t levels[DESIGN_MAX_PARTS]; /* health, rounded up: 0 only for a part that is absent */
} CraftStructure;

/* How it moves, in steps. The pose is that of cell 0, 0, 0, which does not jump when a part goes.
 */
typedef struct {
    int32_t position[3];
    int32_t velocity[3];
    int32_t orientation[4];
    int32_t spin[3];
    int32_t thrust[3];
    int32_t twist[3];
    int32_t fuel;
    bool firing;
} CraftState;

/* The same in real numbers. */
typedef struct {
    Motion grid;
    Vec3 thrust; /* m/s^2 from its thrusters, design axes */
    Vec3 twist;  /* rad/s^2 from them, design axes */
    double fuel_share;
    bool firing;
} CraftPose;

/* Whether a fixed gun's trigger is pulled. Clients draw far fire from this alone. */
bool craft_is_firing(const Airframe *airframe, const PilotInput *input);

CraftState craft_state_from_pose(const CraftPose *pose);
CraftPose craft_pose_from_state(const CraftState *state);
Vec3 craft_state_position(const CraftState *state);

uint8_t health_level(uint16_t health, uint16_t full_health);
uint16_t health_from_level(uint8_t level, uint16_t full_health);

void craft_structure_code(BitStream *stream, CraftStructure *structure, uint32_t seat_count);

/* Codes the difference from where a baseline, `age` snapshots older, was heading. Age 0 goes with
 * no baseline. */
void craft_state_code(BitStream *stream, CraftState *state, const CraftState *baseline,
                      uint32_t age);
