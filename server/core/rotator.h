/* Decides what each round is, and brings its limits in with the step that opens it. */
#pragma once

#include "server/core/bots.h"
#include "server/core/stand_ins.h"

/* How the next round departs from the rotation. */
typedef enum {
    OVERRIDE_NONE,
    OVERRIDE_REPLACE, /* it is played in place of the rotation's next */
    OVERRIDE_INSERT,  /* it is played first, and the rotation loses no round */
} Override;

typedef struct {
    PlayerRoster *roster;
    Bots *bots;
    StandIns stand_ins;

    RoundPlan usual; /* of every round, where there is no rotation */
    Rotation rotation;
    uint32_t position; /* in it, of its next round */
    Override override;
    RoundPlan special; /* the next round, with an override */

    RoundPlan present;
    RoundPlan promised; /* the next round, as far as the world has been told */
} Rotator;

/* The world was made with the first plan, which is the first of the rotation if there is one. */
void rotator_init(Rotator *rotator, PlayerRoster *roster, Bots *bots, const RoundPlan *first,
                  const Rotation *rotation);
void rotator_free(Rotator *rotator);

/* A rotation with another text begins at its first round, and does away with any override. */
void rotator_configure(Rotator *rotator, const RoundPlan *usual, const Rotation *rotation);

RoundPlan rotator_next(const Rotator *rotator);

/* Of one round only. Once that has been inserted, later changes to it keep it so. */
void rotator_override(Rotator *rotator, Override override, const RoundPlan *plan);

/* Before each step, and after it. Players are told what is next when that changes, and with the
 * results. */
void rotator_prepare_step(Rotator *rotator);
void rotator_follow_step(const Rotator *rotator, const Round *was);
