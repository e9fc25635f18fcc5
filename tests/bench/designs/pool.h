/* Designs that have all met one another, and the best way to choose among them. */
#pragma once

#include "tests/bench/designs/bouts.h"
#include "tests/bench/designs/genome.h"

enum {
    POOL_SIZE = 40
};

typedef LIST_OF(DuelResult) DuelResults;

typedef struct {
    Design design;
    Genome genome; /* during a search */
    bool evolved;  /* or it is a stock ship */
} Member;

typedef struct {
    uint32_t duels;     /* for each pairing */
    uint32_t mix_duels; /* more, in proportion to how much of the mix the two are */
    uint32_t asteroid_count;
    uint64_t seed; /* the next that no duel has had */

    Member members[POOL_SIZE];
    uint32_t count;
    double shares[POOL_SIZE][POOL_SIZE]; /* that the row wins against the column */
    uint32_t played[POOL_SIZE][POOL_SIZE];

    /* How often to fly each, so that no member wins more than half against the choice: the Nash
     * equilibrium of the table. */
    double mix[POOL_SIZE];

    DuelResults results; /* of all its duels */
} Pool;

/* Plays it against every member, and solves the mix again. */
void pool_add(Pool *pool, const Member *member);

/* What a member wins against the mix. */
double pool_share_against_mix(const Pool *pool, uint32_t member);

/* The member at a place, from 0 to 1, in the mix laid end to end. */
const Member *pool_pick(const Pool *pool, double place);
