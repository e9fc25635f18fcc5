/* What is left of a blueprint in one piece, a ship or a fragment, and all that follows from it. */
#pragma once

#include "shared/ship/allocator.h"
#include "shared/ship/blueprint.h"
#include "shared/ship/mass.h"

typedef struct {
    Vec3 centre; /* m, design axes */
    uint16_t part;
    uint8_t covered_faces; /* a bit per Direction in which another block touches it */
    uint8_t clear_lines;   /* a bit per Direction in which there is no other block at all */
} Block;

/* Any weapon. */
typedef struct {
    Vec3 muzzle;    /* m, design axes */
    Vec3 direction; /* unit */
    uint16_t part;
    uint8_t type;
    bool blocked; /* one of the ship's own parts is in its line, so it holds its fire */
    WeaponKind kind;
    uint8_t fire_group; /* from 0 */
} Gun;

/* Zeroed is empty. Its buffers are reused from one build to the next. */
typedef struct {
    const Catalogue *catalogue; /* must outlive the airframe */
    Blueprint *blueprint;
    LIST_OF(uint16_t) health; /* per part of the blueprint; 0 if it is absent */
    double fuel_share;        /* 0 to 1; the tanks drain evenly */
    bool inertia_is_fixed;    /* see airframe_fix_inertia */

    /* The rest follows from the fields above. */
    LIST_OF(Block) blocks;       /* the parts that are present, in blueprint order */
    LIST_OF(Thruster) thrusters; /* but for those that are blocked */
    LIST_OF(Gun) guns;
    MassMoments dry;
    MassMoments full_fuel;
    MassProperties mass;
    double radius; /* m: every corner is within this of the centre of mass */
    Vec3
        aim_point; /* m: the block nearest to the centre of mass, which in a hollow ship is empty */
    struct {
        Vec3 centre;
        double radius;
        double gyration_radius;
    } when_full;
    Allocator allocator; /* reach it through airframe_allocator */
    double allocated_step;
    bool allocator_is_current; /* the centre of mass has not moved since that was checked */
} Airframe;

/* Builds from a health for each part, at least one of them above 0. With NULL it builds the core's
 * cluster, undamaged. Also the way to rebuild after a part's health has gone to or from 0. */
void airframe_build(Airframe *airframe, const Catalogue *catalogue, Blueprint *blueprint,
                    const uint16_t *health, double fuel_share);

/* Makes room for any design of the usual size, so that building one will not allocate. */
void airframe_reserve(Airframe *airframe);
void airframe_free(Airframe *airframe);

static inline const PartFigures *airframe_figures(const Airframe *airframe, uint16_t part)
{
    return &airframe->catalogue->parts[airframe->blueprint->parts[part].type];
}

/* Whether it is a weapon or a thruster that is useless while another block is in its line. */
bool airframe_is_blocked(const Airframe *airframe, const Block *block);

/* The damage that a part takes off each shot that strikes it. */
uint16_t airframe_plating(const Airframe *airframe, uint16_t part);

/* How many missiles its launchers hold when full. One that is blocked holds none. */
uint32_t airframe_magazine(const Airframe *airframe);

/* One that is not blocked. */
bool airframe_has_weapon(const Airframe *airframe, WeaponKind kind);

static inline bool airframe_is_armed(const Airframe *airframe)
{
    return airframe_has_weapon(airframe, WEAPON_GUN) ||
           airframe_has_weapon(airframe, WEAPON_LAUNCHER);
}

/* Mass, centre and inertia follow. */
void airframe_set_fuel(Airframe *airframe, double fuel_share);

/* Replaces the computed inertia until the next build, for experiments on rotation. */
void airframe_fix_inertia(Airframe *airframe, Mat3 inertia);

/* kg */
double airframe_fuel(const Airframe *airframe);

/* Its health as a share of that of the whole undamaged design. */
double airframe_condition(const Airframe *airframe);

/* The allocator for the present centre of mass. */
void airframe_update_allocator(Airframe *airframe);
static inline Allocator *airframe_allocator(Airframe *airframe)
{
    if (!airframe->allocator_is_current) {
        airframe_update_allocator(airframe);
    }
    return &airframe->allocator;
}

/* Hints that it is about to be flown. Its lists lie apart, and a battle's do not fit in the cache.
 */
void airframe_prefetch(const Airframe *airframe);

/* The net force and torque of one throttle per thruster. */
Wrench airframe_wrench(const Airframe *airframe, const double *throttles);

/* The acceleration that one of the twelve pushes gives, in m/s^2 or rad/s^2. */
double airframe_agility(Airframe *airframe, int push);

/* kg/s */
double airframe_fuel_flow(const Airframe *airframe, const double *throttles);
