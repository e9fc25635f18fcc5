/* What each kind of flash, spark and fire looks like. */
#pragma once

#include "client/core/client.h"

typedef enum {
    BURST_FLASH, /* a round spot, which the player's setting for flashes dims */
    BURST_FIRE,  /* a ragged ball */
    BURST_SPARK, /* a streak, any way out */
    BURST_SPRAY, /* streaks, mostly back the way that the shot came */
    BURST_RING,  /* streaks that join into a widening circle */
} BurstForm;

/* Particles that fly out, slow down, and cool from one colour to another as they fade. */
typedef struct {
    BurstForm form;
    int count;
    double life_s;
    double reach;                     /* m */
    double first_radius, last_radius; /* m */
    Vec3 hot, cool;
    double delay_s; /* each starts at some time up to this */
} Burst;

/* Each is a list that ends with a count of 0. */
extern const Burst EMBER_BURSTS[];

/* NULL for an event that has no look. */
const Burst *bursts_for(const ClientEvent *event);
