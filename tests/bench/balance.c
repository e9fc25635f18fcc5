/* Prints how matches of bots play, as in docs/balance.md, and fails if a target is missed. */
#include "tests/bench/tally.h"
#include "tests/net/table.h"

enum {
    MATCHES = 10,
    MATCH_TICKS = 5 * 60 * TICKS_PER_SECOND,
};

static void play_match(Tally *tally, uint64_t seed, ShipClass size)
{
    static BotMatch match;
    tally_start(tally, &match, seed, size, MODE_DEATHMATCH);
    match.world->def.rules.round.score_limit = 0;
    for (int tick = 0; tick < MATCH_TICKS; tick++) {
        bot_match_think(&match);
        tally_step(tally, &match);
    }
    bot_match_free(&match);
}

static void measure_class(ShipClass size)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= MATCHES; seed++) {
        play_match(&tally, seed, size);
    }
    const double contact_s = samples_finish(&tally.contacts_s).median;
    const double deaths = tally.deaths;
    table_begin(CLASS_NAMES[size]);
    table_row("From spawning to the first hit, given or taken", "within 15 s at the median",
              contact_s <= 15, "%.1f s; a life lasts %.0f s", contact_s,
              samples_finish(&tally.lives_s).median);
    tally_print_crashes(&tally);
    table_row("Shots that end on a rock or a planet", size == CLASS_HEAVY ? "at least 10%" : "",
              size != CLASS_HEAVY || tally.shots_on_terrain >= 0.1 * tally.shots,
              "%.1f%% of %u; deaths are %.0f m up at the median",
              100.0 * tally.shots_on_terrain / tally.shots, tally.shots,
              samples_finish(&tally.death_heights).median);
    table_row("Victims who had lost parts before", "most", tally.maimed > deaths / 2,
              "%.0f%%; %.0f%% were disabled, and %.2f assists for each",
              100 * tally.maimed / deaths, 100 * tally.disabled / deaths, tally.assists / deaths);
    const Spread fuel = samples_finish(&tally.late_fuel);
    table_row("The least fuel in a life of over a minute", "under half, at the median",
              fuel.median < 0.5, "%.0f%% in %u such lives, of which %u landed", 100 * fuel.median,
              fuel.count, tally.late_landings);
    tally_free(&tally);
}

int main(void)
{
    for (ShipClass size = 0; size < CLASS_COUNT; size++) {
        measure_class(size);
    }
    return table_exit_status();
}
