/* Turns wishes to move and turn into throttles, for any layout of thrusters. */
#pragma once

#include "shared/base/memory.h"
#include "shared/ship/banks.h"

/* About the centre of mass, in design axes. */
typedef struct {
    Vec3 force;  /* N */
    Vec3 torque; /* N m */
} Wrench;

/* The twelve pushes: PUSH_MOVE + a Direction to go along, PUSH_TURN + one to turn about. */
enum {
    PUSH_MOVE = 0,
    PUSH_TURN = DIRECTION_COUNT,
    PUSH_COUNT = 2 * DIRECTION_COUNT,
    WRENCH_AXES = 6,
};

typedef struct {
    double strength; /* N or N m; 0 if the ship cannot push this way */
    Vec3 force;      /* N, in all */
    bool steady;     /* with no torque on any other axis */
    bool clean;      /* and no force on any other either */
} Push;

/* A bank of thrusters at full throttle, all in newtons. */
typedef struct {
    Vec3 force;
    Vec3 turn; /* its torque over the radius of gyration */
} Effect;

/* Zeroed is empty. Each push is solved when it is first asked for. */
typedef struct {
    double gyration_radius; /* m */
    uint16_t solved;        /* a bit per push */
    Push pushes[PUSH_COUNT];
    LIST_OF(uint8_t) bank_of;  /* per thruster */
    LIST_OF(Effect) effects;   /* per bank */
    LIST_OF(double) throttles; /* per push, per bank */
} Allocator;

void allocator_reset(Allocator *allocator, const Thruster *thrusters, uint32_t count,
                     Vec3 centre_of_mass, double gyration_radius);
void allocator_free(Allocator *allocator);

/* For allocator_push alone, which is inline because the assist calls it some thirty times a tick.
 */
void allocator_solve(Allocator *allocator, int push);

static inline Push allocator_push(Allocator *allocator, int push)
{
    if ((allocator->solved >> push & 1) == 0) {
        allocator_solve(allocator, push);
    }
    return allocator->pushes[push];
}

/* Each component of a force or a torque as a share of the strongest push that way, which may pass
 * 1. It is 0 where there is no such push. The first push is PUSH_MOVE or PUSH_TURN. */
Vec3 allocator_shares(Allocator *allocator, int first_push, Vec3 wanted);

/* From a throttle per bank to one per thruster. */
void allocator_spread(const Allocator *allocator, const double *banks, double *throttles);

/* Each component, from -1 to 1, asks for that share of the strongest push on its axis. The
 * throttles of the pushes add, and scale down together if one would pass 1. */
void allocator_mix(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles);

/* For a ship whose pushes are all clean: the same, but at the limit the move gives way to the turn.
 */
void allocator_mix_turn_first(Allocator *allocator, Vec3 move, Vec3 turn, double *throttles);
