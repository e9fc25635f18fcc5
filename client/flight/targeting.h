/* Finding ships, choosing an enemy, and where to shoot at it. */
#pragma once

#include "client/core/scene.h"

bool scene_is_enemy(const Scene *scene, const SceneCraft *craft);

/* NULL unless that seat has a ship in the scene, or an enemy one. */
const SceneCraft *scene_ship(const Scene *scene, SeatId seat);
const SceneCraft *scene_enemy(const Scene *scene, SeatId seat);

/* The enemy that is most in line with a direction, near ones preferred. It passes over one seat
 * unless there is no other. NO_SEAT if there are no enemies. */
SeatId targeting_choose(const Scene *scene, Vec3 direction, SeatId passed_over);

typedef struct {
    Vec3 point; /* m, arena frame */
    bool in_range;
} Lead;

/* For the fastest gun that can fire. False if there is none, or the target outruns its shots. */
bool targeting_lead(const Scene *scene, const SceneCraft *target, Lead *lead);
