/* What a client knows of one ship or fragment, and where it draws it. */
#pragma once

#include "client/core/blend.h"
#include "protocol/snapshot/craft.h"

/* Zeroed is a craft never heard of. */
typedef struct {
    CraftStructure structure;
    uint64_t structure_tick;
    uint64_t born_tick; /* states before it are of an earlier craft in this slot */
    uint64_t gone_tick; /* while the structure is not alive */

    bool outdated; /* the airframe lags the structure, as it does until the design has come */
    bool built;    /* the airframe is this craft's */
    Airframe airframe;
    uint32_t revision;
    LIST_OF(double) throttles;
    struct {
        uint32_t revision;
        Vec3 thrust, twist;
    } mixed; /* what those were worked out for */

    uint64_t state_ticks[CRAFT_HISTORY];
    CraftState states[CRAFT_HISTORY];
    uint64_t newest_tick;

    bool has_news;     /* since it was last drawn */
    double drawn_tick; /* 0 for never */
    CraftPose drawn;   /* before the correction */
    Correction correction;
    double guessed_tick; /* when that was last worked out from its states */
} Track;

void track_free(Track *track);
void track_take_structure(Track *track, const CraftStructure *structure, uint64_t tick);
void track_take_state(Track *track, const CraftState *state, uint64_t tick);

/* Brings the airframe up to the structure. False if the two do not fit together. */
bool track_build(Track *track, const Catalogue *catalogue, Blueprint *blueprint);

static inline bool track_is_visible(const Track *track, double tick)
{
    return track->built && tick >= (double)track->born_tick &&
           (track->structure.alive || tick < (double)track->gone_tick);
}

static inline Vec3 track_last_position(const Track *track)
{
    return craft_state_position(&track->states[history_slot(track->newest_tick)]);
}

/* Between its states, or carried forward from the newest. The second blends new ones in. */
CraftPose track_pose_at(const Track *track, double tick, const GravityField *gravity);
CraftPose track_draw(Track *track, double tick, const GravityField *gravity);

/* The throttles that would give the pose's thrust: over 1 if only a boost could. */
const double *track_throttles(Track *track, const CraftPose *pose, BoostRules boost);
