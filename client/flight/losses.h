/* Which parts each ship has just lost, whether they were destroyed or only cut loose. It compares
 * one scene with the last, so it needs nothing from the server that the scene does not. */
#pragma once

#include "client/core/scene.h"
#include "shared/ship/part_set.h"

/* What a pilot would call a part, from the loss that matters most to the one that matters least. */
typedef enum {
    ROLE_CORE,
    ROLE_CANNON,
    ROLE_LAUNCHER,
    ROLE_GUN,
    ROLE_TURRET,
    ROLE_THRUSTER,
    ROLE_TANK,
    ROLE_ARMOUR,
    ROLE_HULL,
    PART_ROLE_COUNT
} PartRole;

/* By its figures, so a later server's parts have one too. */
PartRole part_role(const PartFigures *figures);

/* "gun", or with any other count "guns" */
const char *part_role_noun(PartRole role, uint32_t count);

typedef struct {
    uint32_t counts[PART_ROLE_COUNT];
} LostParts;

uint32_t lost_parts_total(const LostParts *losses);
void lost_parts_add(LostParts *losses, const LostParts *more);

/* PART_ROLE_COUNT if there are none. */
PartRole lost_parts_worst(const LostParts *losses);

typedef struct {
    bool seen;
    uint32_t generation, revision;
    uint64_t fingerprint;
    PartSet present;
} WatchedShip;

/* By seat. Zeroed is ready; the owner frees the items. */
typedef LIST_OF(WatchedShip) LossWatch;

/* What the ship has lost since it was last looked at. A new ship has lost nothing. */
LostParts loss_watch_look(LossWatch *watch, const SceneCraft *ship);
