/* The ships that come with the game. */
#pragma once

#include "shared/ship/design.h"

enum {
    STOCK_FIGHTER, /* the default */
    STOCK_INTERCEPTOR,
    STOCK_GUNSHIP,
    STOCK_SKIMMER,
    STOCK_COUNT
};

/* In lower case, as given to --ship. */
extern const char *const STOCK_NAMES[STOCK_COUNT];

void stock_design(int stock, Design *design);
