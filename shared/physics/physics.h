/* One tick of gravity, thrust, rotation and collisions for all the bodies of an arena. */
#pragma once

#include "shared/physics/bodies.h"
#include "shared/physics/broad_phase.h"
#include "shared/physics/gravity.h"

typedef struct {
    double restitution;
    double friction;
    double boundary_radius; /* m; 0 for no boundary */
} PhysicsRules;

/* Two bodies met, or one met the boundary. */
typedef struct {
    BodyId body[2];   /* ascending; the second is NO_BODY for the boundary */
    uint16_t part[2]; /* the part of a hull that was struck, or NO_PART */
    bool resting;     /* too slow to bounce */
    Vec3 point;       /* m, arena frame */
    double speed;     /* m/s, closing */
    double impulse;   /* N s */
    double time_s;    /* into the tick, of a shot's */
} Impact;

typedef LIST_OF(Impact) ImpactList;
typedef struct Collisions Collisions;

typedef struct {
    PhysicsRules rules;
    Bodies bodies;
    Orbits orbits; /* planet i is body i, which shows it in the arena's frame */
    GravityField gravity;
    ImpactList impacts;     /* of the last step: in time order, then those that rest */
    uint64_t impact_count;  /* bounces and hits so far, without resting or boundary contacts */
    uint64_t halted_count;  /* bodies that waited out a tick, and searches cut short, so far */
    int64_t work;           /* of the last step's collisions, in the units of budget.h */
    Collisions *collisions; /* scratch space and caches: no result depends on it */
} Physics;

void physics_init(Physics *physics, PhysicsRules rules, const uint32_t counts[BODY_KIND_COUNT]);
void physics_free(Physics *physics);

/* Removes every body, and starts again under other rules. */
void physics_clear(Physics *physics, PhysicsRules rules);

/* Copies in as many planets as there are planet bodies. Do this before placing anything else. */
void physics_set_orbits(Physics *physics, const Orbits *orbits);

/* Each brings a body to life, or moves it. */
void physics_place_sphere(Physics *physics, BodyId body, Motion motion, double mass, double radius);
void physics_place_shot(Physics *physics, BodyId body, Motion motion, double radius,
                        BodyId shooter);

/* The motion is the centre of mass's. The airframe must stay where it is in memory, and the hull
 * must be placed again whenever the airframe's mass or parts change. */
void physics_place_hull(Physics *physics, BodyId body, Motion motion, const Airframe *airframe);

/* A hull's slot keeps its owner until it is given another. It starts with none. */
void physics_set_owner(Physics *physics, BodyId hull, OwnerId owner);

/* Calls `visit` for every live asteroid that may reach into the box, and perhaps others, in no
 * particular order. Between steps only. */
typedef void AsteroidVisit(void *context, BodyId asteroid);
void physics_visit_asteroids(const Physics *physics, Box box, AsteroidVisit *visit, void *context);

void physics_step(Physics *physics);
