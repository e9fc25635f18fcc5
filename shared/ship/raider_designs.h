/* The ships that only survival has: the raiders', and those that wingmen buy with salvage. */
#pragma once

#include "shared/ship/design.h"

/* The numbers are in saved worlds. */
typedef enum {
    RAIDER_GNAT,
    RAIDER_STINGRAY,
    RAIDER_IRONCLAD,
    RAIDER_LONGBOW,
    RAIDER_BULL,
    RAIDER_HAILSTORM,
    RAIDER_WARDEN,
    RAIDER_WRAITH,

    /* The capital ships. */
    RAIDER_CORSAIR,
    RAIDER_ARSENAL,
    RAIDER_LEVIATHAN,
    RAIDER_DESIGN_COUNT
} RaiderDesign;

enum {
    REFIT_COUNT = 2
};

static inline bool raider_is_capital(RaiderDesign raider)
{
    return raider >= RAIDER_CORSAIR;
}

const char *raider_title(RaiderDesign raider);

/* With about that share of its weapons, and never none. Both use only the catalogue's parts. */
void raider_design(RaiderDesign raider, const Catalogue *catalogue, double armament,
                   Design *design);
void refit_design(int refit, const Catalogue *catalogue, Design *design);
