#include "client/flight/bursts.h"

#define SPARKING_IMPACT 4.0 /* m/s */

// clang-format off
/*   form         count life  reach  radii       hot              cool               delay */
static const Burst MUZZLE[] = {
    {BURST_FLASH, 1,  0.07, 0,    1,    1.6,  {5, 2.6, 0.7},   {2, 0.5, 0.1},     0},
    {0},
};

static const Burst SMALL_MUZZLE[] = {
    {BURST_FLASH, 1,  0.05, 0,    0.5,  0.9,  {4, 5, 4.5},     {1, 1.2, 1.2},     0},
    {0},
};

static const Burst LAUNCH[] = {
    {BURST_FIRE,  5,  0.5,  2.5,  1.2,  3,    {4, 2, 0.7},     {0.4, 0.35, 0.35}, 0},
    {0},
};

/* Cold, thin and quick, and with no fire: it glances off. */
static const Burst STOPPED[] = {
    {BURST_FLASH, 1,  0.12, 0,    1.2,  2.2,  {3, 6, 12},      {0.3, 0.8, 2.5},   0},
    {BURST_SPRAY, 6,  0.32, 20,   0.15, 0.08, {7, 11, 18},     {0.8, 2, 6},       0},
    {0},
};

static const Burst BITE[] = {
    {BURST_FLASH, 1,  0.14, 0,    1.8,  3.5,  {9, 4.5, 1.4},   {2, 0.35, 0.04},   0},
    {BURST_FIRE,  2,  0.45, 1.5,  1.2,  2.6,  {7, 2, 0.25},    {1.2, 0.12, 0.01}, 0},
    {BURST_SPARK, 9,  0.6,  10,   0.18, 0.1,  {14, 6, 1.2},    {5, 0.7, 0.05},    0},
    {0},
};

static const Burst PART_LOST[] = {
    {BURST_FLASH, 1,  0.2,  0,    4,    8,    {12, 9, 5},      {2, 0.7, 0.15},    0},
    {BURST_FIRE,  3,  0.8,  3,    2.5,  5,    {6, 2, 0.35},    {1, 0.12, 0.02},   0},
    {BURST_SPARK, 14, 1.0,  22,   0.2,  0.12, {14, 8, 2},      {5, 0.8, 0.1},     0},
    {0},
};

const Burst EMBER_BURSTS[] = {
    {BURST_FIRE,  1,  1.1,  0.7,  1.1,  2,    {4.5, 1.4, 0.2}, {0.5, 0.1, 0.04},  0},
    {0},
};

/* Whiter and quicker than a ship's end, so that neither is taken for the other. */
static const Burst BLAST[] = {
    {BURST_FLASH, 1,  0.22, 0,    7,    17,   {12, 12, 14},    {1.2, 0.9, 0.8},   0},
    {BURST_FIRE,  6,  0.7,  5,    3.5,  8,    {9, 5, 1.6},     {0.9, 0.25, 0.06}, 0},
    {BURST_SPARK, 36, 0.6,  38,   0.25, 0.15, {16, 15, 12},    {5, 2.5, 0.8},     0},
    {0},
};

/* A flash and a shock ring, a fireball, and then what is left goes off piece by piece. */
static const Burst DEATH[] = {
    {BURST_FLASH, 1,  0.3,  0,    16,   36,   {14, 11, 8},     {1.2, 0.5, 0.2},   0},
    {BURST_RING,  40, 0.9,  55,   1.5,  3.2,  {2, 3.2, 6},     {0.1, 0.2, 0.6},   0},
    {BURST_FIRE,  5,  2.0,  10,   7,    15,   {7, 2.2, 0.3},   {0.8, 0.08, 0.01}, 0},
    {BURST_FIRE,  22, 1.5,  26,   2.5,  6.5,  {10, 4, 0.7},    {1.3, 0.16, 0.02}, 0},
    {BURST_FIRE,  9,  0.7,  24,   2.5,  7,    {12, 6, 1.5},    {1.4, 0.2, 0.02},  0.9},
    {BURST_SPARK, 60, 2.4,  95,   0.4,  0.22, {18, 11, 4},     {6, 0.9, 0.1},     0},
    {0},
};
// clang-format on

const Burst *bursts_for(const ClientEvent *event)
{
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        return event->gun_type == PART_LAUNCHER        ? LAUNCH
               : event->gun_type == PART_POINT_DEFENCE ? SMALL_MUZZLE
                                                       : MUZZLE;
    case CLIENT_EVENT_HIT:
        return event->stopped ? STOPPED : BITE;
    case CLIENT_EVENT_IMPACT:
        return event->speed > SPARKING_IMPACT ? BITE : NULL;
    case CLIENT_EVENT_PART_LOST:
        return PART_LOST;
    case CLIENT_EVENT_BLAST:
        return BLAST;
    case CLIENT_EVENT_DEATH:
        return DEATH;
    default:
        return NULL;
    }
}
