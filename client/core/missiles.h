/* The missiles that a client has heard of, and where it draws them. */
#pragma once

#include "client/core/blend.h"
#include "client/core/scene.h"
#include "protocol/snapshot/missile.h"

typedef struct {
    MissileRecord flight; /* the newest record from before its end */
    uint64_t first_tick;  /* of the earliest */
    uint64_t end_tick;    /* 0 until that is heard of */
    uint64_t spent_tick; /* at which it was drawn striking; hidden until a later record denies it */

    bool has_news;     /* since it was last drawn */
    double drawn_tick; /* 0 for never */
    Vec3 drawn_position;
    Correction correction;
} KnownMissile;

/* By serial. Zeroed is empty. */
typedef LIST_OF(KnownMissile) KnownMissiles;

/* True if this is the first news that it has burst. */
bool missiles_take(KnownMissiles *missiles, const MissileRecord *record);

/* Drops those that have not been heard of for a while before this snapshot. */
void missiles_expire(KnownMissiles *missiles, uint64_t snapshot_tick);

bool missile_is_visible(const KnownMissile *missile, double tick);

/* Carried forward from its newest record, or back, with new ones blended in. */
SceneMissile missile_draw(KnownMissile *missile, double tick, const GravityField *gravity);
