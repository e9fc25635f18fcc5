/* Parts as they come off. One that is destroyed is gone from the world, so a charred copy of it
 * tumbles away here, for looks alone. Those, and the world's own new fragments, trail fire. */
#pragma once

#include "client/flight/particles.h"

enum {
    MOST_DEBRIS = 48,  /* the oldest makes way */
    MOST_BURNING = 24, /* fragments that trail fire at once */
};

typedef struct {
    Part part;
    SeatId owner;
    Vec3 position; /* m */
    Vec3 velocity; /* m/s, of the craft that it left */
    Vec3 fling;    /* m/s, away from that */
    Quat orientation;
    Vec3 spin;     /* rad/s */
    double left_s; /* 0 if it is unused */
} DebrisPiece;

/* Zeroed is empty. */
typedef struct {
    Random random;
    DebrisPiece pieces[MOST_DEBRIS];
    uint32_t next;
    double ember_due_s;
} Debris;

/* The eye is where the viewer is: far losses have no debris. */
void debris_show(Debris *debris, const ClientEvent *event, Vec3 eye);

/* The trails go into the particles. */
void debris_advance(Debris *debris, Particles *particles, const Scene *scene, double frame_s);

void debris_stage(const Debris *debris, Stage *stage, const Scene *scene, double flashes);
