/* Aiming at a target's guns, engines or core. */
#pragma once

#include "client/core/scene.h"
#include "client/input/helm.h"

/* SUBSYSTEM_HULL for a part that is none of the others. */
Subsystem subsystem_of(const Airframe *airframe, uint16_t part);

typedef struct {
    uint32_t living, built;
} SubsystemCount;

SubsystemCount subsystem_count(const Airframe *airframe, Subsystem subsystem);

/* Keeps the helm on a living part of its subsystem. If the pilot asks, it first goes on to the next
 * subsystem that the target still has. */
void subsystems_update(Helm *helm, const Scene *scene, bool next);

/* In the target's design axes. It is the middle of the ship if no such part is left. */
Vec3 subsystems_aim_point(const Helm *helm, const Airframe *target);
