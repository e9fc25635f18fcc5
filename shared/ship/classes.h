/* The classes of ship, which are limits on cost, and the stock ships that suit a match. */
#pragma once

#include "shared/ship/stock.h"

typedef enum {
    CLASS_LIGHT,
    CLASS_MEDIUM,
    CLASS_HEAVY,
    CLASS_COUNT
} ShipClass;

/* As users write them, and then NULL. */
extern const char *const CLASS_NAMES[CLASS_COUNT + 1];
extern const uint32_t CLASS_LIMITS[CLASS_COUNT];

/* The lightest that a ship of this cost fits, or CLASS_COUNT if it fits none. */
ShipClass class_of_cost(uint32_t cost);

typedef struct {
    int stocks[STOCK_COUNT]; /* the all-rounder first */
    uint32_t count;          /* never 0 */
} StockFleet;

/* The stock ships of the heaviest class that has any within the limits, and built of those parts.
 * The ships of version 0.1 serve only where no later one can, and the fighter where none can. */
StockFleet stock_fleet(const Catalogue *catalogue, uint32_t max_parts, uint32_t max_cost);
