/* The ships that come with the game. */
#pragma once

#include "shared/ship/design.h"

enum {
    /* Those of version 0.1, which never change. */
    STOCK_FIGHTER,
    STOCK_INTERCEPTOR,
    STOCK_GUNSHIP,
    STOCK_SKIMMER,
    CLASSIC_STOCK_COUNT,

    /* Three for each class, from light to heavy; each class's all-rounder is its first. */
    STOCK_KESTREL = CLASSIC_STOCK_COUNT,
    STOCK_HORNET,
    STOCK_BEETLE,
    STOCK_FALCON,
    STOCK_ARCHER,
    STOCK_BADGER,
    STOCK_CONDOR,
    STOCK_MANTIS,
    STOCK_BASTION,
    STOCK_COUNT
};

/* In lower case, as given to --ship. */
extern const char *const STOCK_NAMES[STOCK_COUNT];

/* A line on how it flies and fights. */
const char *stock_character(int stock);

void stock_design(int stock, Design *design);
