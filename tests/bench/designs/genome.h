/* The few numbers that the shipwright builds a design from, and that the search varies. */
#pragma once

#include "shared/math/random.h"

typedef enum {
    GENE_NOSE, /* cells of spine ahead of the core */
    GENE_TAIL,
    GENE_SPAN,           /* cells of each wing */
    GENE_ARMOURED_FRAME, /* whether the spine and wings are armour or hull */
    GENE_TANKS,

    GENE_SIDE_SIZE,  /* of the thrusters that push across the ship: small, medium or large */
    GENE_LIFT_PAIRS, /* beyond those that it needs to steer */
    GENE_SLIDE_PAIRS,
    GENE_MAIN_SIZE,
    GENE_MAINS,
    GENE_RETROS,

    GENE_ARMOUR,
    GENE_ARMOUR_AHEAD, /* how much it prefers the front */
    GENE_DEFENCE,

    /* Weights, by which weapons share whatever money is left. */
    GENE_GUNS,
    GENE_CANNON,
    GENE_LAUNCHERS,

    GENE_WEAPON_DEPTH,  /* cells back from the nose */
    GENE_WEAPON_SPREAD, /* 0 for a tight cluster; more leaves gaps, and then goes out on the wings
                         */
    GENE_SKEW,          /* past 5, the weapons and armour go to one side */
    GENE_QUIRK,         /* seeds small changes in where every part goes */
    GENE_COUNT
} Gene;

typedef struct {
    int of[GENE_COUNT];
} Genome;

/* The counts grow with the budget. */
Genome genome_random(Random *random, uint32_t budget);

/* Takes a few genes from the mate, and changes a few more. */
Genome genome_breed(Random *random, uint32_t budget, const Genome *parent, const Genome *mate);
