/* Finding ships, choosing a target, and where to shoot at it. */
#pragma once

#include "client/core/scene.h"
#include "client/input/helm.h"

bool scene_is_enemy(const Scene *scene, const SceneCraft *craft);

/* NULL unless that seat has a ship in the scene, or an enemy one. */
const SceneCraft *scene_ship(const Scene *scene, SeatId seat);
const SceneCraft *scene_enemy(const Scene *scene, SeatId seat);

/* By its index + 1. NULL for 0, or for one that is not there. */
const Objective *scene_objective(const Scene *scene, uint32_t number);

/* m/s^2 that its thrusters give it, in the arena's axes. */
Vec3 scene_craft_thrust(const SceneCraft *craft);

/* The enemy that is most in line with a direction, near ones preferred. It passes over one seat
 * unless there is no other. NO_SEAT if there are no enemies. */
SeatId targeting_choose(const Scene *scene, Vec3 direction, SeatId passed_over);

/* Forgets the last life's target for the enemy ahead. The others may be a moment in arriving, so
 * for that long the choice stays open, unless the pilot makes one. */
void targeting_begin_life(Helm *helm, const Scene *scene);

/* Keeps the helm's targets among those that exist, and goes on to the next if the pilot asks: an
 * enemy or a satellite, whichever is more in line. The guns keep an enemy even then. Coming near a
 * satellite targets it too, and while one is being matched only the enemy changes. */
void targeting_update(Helm *helm, const Scene *scene, bool next);

typedef struct {
    Vec3 point; /* m, arena frame: the ship's centre line must pass through it */
    bool in_range;
} Lead;

/* For the main guns of a fire group, at the target's living part that is nearest to its centre of
 * mass. False if the group has no guns, or the target outruns their shots. */
bool targeting_lead(const Scene *scene, const SceneCraft *target, uint8_t group, Lead *lead);

/* Likewise, at a point in the target's design axes. */
bool targeting_lead_at(const Scene *scene, const SceneCraft *target, Vec3 point, uint8_t group,
                       Lead *lead);

/* Whether it is guided at that ship, which may be NULL. */
bool missile_hunts(const SceneMissile *missile, const SceneCraft *ship);

/* At the speed at which the two close now; infinite if they do not. */
double missile_seconds_to(const SceneMissile *missile, const SceneCraft *ship);

/* The missiles that hunt the own ship. */
typedef struct {
    uint32_t count;
    double soonest_s; /* infinite if none is closing */
} Incoming;

Incoming scene_incoming(const Scene *scene);
