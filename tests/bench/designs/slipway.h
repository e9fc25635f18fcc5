/* A design under construction. It puts each part as near as it can to where it is wanted, joined to
 * the rest, with no barrel or exhaust blocked. */
#pragma once

#include "shared/ship/design.h"

enum {
    SLIPWAY_REACH = 8, /* cells from the core on each axis */
    SLIPWAY_SIZE = 2 * SLIPWAY_REACH + 1,
};

typedef struct {
    Design *design;
    uint32_t money;
    uint64_t quirk;
    uint16_t cells[SLIPWAY_SIZE][SLIPWAY_SIZE][SLIPWAY_SIZE]; /* a part + 1, 0, or KEEP_CLEAR */
} Slipway;

typedef struct Order Order;

/* The lower, the better a place the cell is for the order. */
typedef double Distaste(const Slipway *slipway, const Order *order, Cell cell);

struct Order {
    PartType type;
    Direction forward; /* as on the right side */
    Vec3 near;         /* in cells */
    uint32_t most;     /* 1, or 2 to allow a mirrored pair */
    bool lopsided;     /* never mirrored, and free to go anywhere */
    Distaste *extra;   /* added to the distance; may be NULL */
    double weight;     /* for `extra` to use */
};

/* Begins with the core. */
void slipway_init(Slipway *slipway, Design *design, uint32_t money, uint64_t quirk);

/* Returns how many parts it placed: none if there is no money or no room. */
uint32_t slipway_place(Slipway *slipway, const Order *order);

/* NULL for an empty cell. */
const PartFigures *slipway_part_at(const Slipway *slipway, Cell cell);
