/* What happens in the lives of a match's pilots, for the benchmarks of whole matches. */
#pragma once

#include "shared/ship/classes.h"
#include "tests/net/samples.h"
#include "tests/support/bot_match.h"

enum {
    TALLIED_BOTS = 8
};

typedef struct {
    uint64_t born_tick;
    uint32_t generation;
    bool met; /* it has hit a ship, or been hit */
    bool maimed;
    bool landed;
    double least_fuel;
} Life;

/* Zeroed is empty. Lives are counted as they end. */
typedef struct {
    Life lives[TALLIED_BOTS];
    Samples contacts_s, lives_s, late_fuel, death_heights;
    uint32_t deaths, crashes, maimed, disabled, assists, landings, late_landings;
    uint32_t shots, shots_on_terrain;
} Tally;

/* Normal bots in the class's stock ships, which two teams get alike, in the default field. */
void tally_start(Tally *tally, BotMatch *match, uint64_t seed, ShipClass size, Mode mode);

/* In place of bot_match_step. */
void tally_step(Tally *tally, BotMatch *match);

/* Adds the row for deaths that are crashes, to the table that is open. */
void tally_print_crashes(const Tally *tally);

void tally_free(Tally *tally);
