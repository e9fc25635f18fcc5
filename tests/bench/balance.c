/* Prints how matches of bots play, as in docs/balance.md, and fails if a target is missed. */
#include <stdio.h>

#include "shared/game/match.h"
#include "shared/ship/classes.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"
#include "tests/support/bot_match.h"

enum {
    MATCHES = 10,
    BOTS = 8,
    MATCH_TICKS = 5 * 60 * TICKS_PER_SECOND,
    LONG_LIFE_TICKS = 60 * TICKS_PER_SECOND,
};

typedef struct {
    Samples contacts_s, lives_s, late_fuel;
    uint32_t deaths, crashes, maimed, disabled, assists, late_landings;
} Tally;

typedef struct {
    uint64_t born_tick;
    uint32_t generation;
    bool met; /* it has hit a ship, or been hit */
    bool maimed;
    bool landed;
    double least_fuel;
} Life;

static void note_contact(Tally *tally, Life *life, uint64_t tick)
{
    if (!life->met) {
        LIST_APPEND(tally->contacts_s, (double)(tick - life->born_tick) * TICK_SECONDS);
    }
    life->met = true;
}

static void follow_events(Tally *tally, Life *lives, const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_HIT && event->victim != NO_SEAT && event->seat != NO_SEAT) {
            note_contact(tally, &lives[event->victim], world->tick);
            note_contact(tally, &lives[event->seat], world->tick);
        } else if (event->type == EVENT_ASSIST) {
            tally->assists++;
        } else if (event->type == EVENT_DEATH) {
            const Life *life = &lives[event->victim];
            tally->deaths++;
            tally->crashes += event->cause == DEATH_CRASH;
            tally->maimed += life->maimed;
            LIST_APPEND(tally->lives_s, (double)(world->tick - life->born_tick) * TICK_SECONDS);
            tally->disabled += world->ships[event->victim].disablement != NOT_DISABLED;
            if (world->tick - life->born_tick > LONG_LIFE_TICKS) {
                LIST_APPEND(tally->late_fuel, life->least_fuel);
                tally->late_landings += life->landed;
            }
            if (!life->met) {
                LIST_APPEND(tally->contacts_s, INFINITY);
            }
        }
    }
}

static void play_match(Tally *tally, uint64_t seed, ShipClass size)
{
    static BotMatch match;
    const StockFleet fleet = stock_fleet(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[size]);
    int stocks[BOTS];
    for (SeatId seat = 0; seat < BOTS; seat++) {
        stocks[seat] = fleet.stocks[seat % fleet.count];
    }
    bot_match_start_in(&match, seed, BOTS, MATCH_DEFAULT_ASTEROIDS, stocks);
    World *world = match.world;
    world->def.rules.round.score_limit = 0;
    Life lives[BOTS] = {0};
    for (int tick = 0; tick < MATCH_TICKS; tick++) {
        for (SeatId seat = 0; seat < BOTS; seat++) {
            const uint32_t generation = world->generation[world_ship_body(world, seat)];
            const Airframe *airframe = &world->crafts[seat].airframe;
            if (generation != lives[seat].generation) {
                lives[seat] =
                    (Life){.generation = generation, .born_tick = world->tick, .least_fuel = 1};
            }
            lives[seat].maimed = airframe->blocks.count < airframe->health.count;
            lives[seat].landed |= world->ships[seat].landed;
            lives[seat].least_fuel = scalar_min(lives[seat].least_fuel, airframe->fuel_share);
        }
        bot_match_run(&match, 1);
        follow_events(tally, lives, world);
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
    table_row("Deaths that are crashes", "under 15%", tally.crashes < 0.15 * deaths, "%.1f%% of %u",
              100 * tally.crashes / deaths, tally.deaths);
    table_row("Victims who had lost parts before", "most", tally.maimed > deaths / 2,
              "%.0f%%; %.0f%% were disabled, and %.2f assists for each",
              100 * tally.maimed / deaths, 100 * tally.disabled / deaths, tally.assists / deaths);
    const Spread fuel = samples_finish(&tally.late_fuel);
    table_row("The least fuel in a life of over a minute", "under half, at the median",
              fuel.median < 0.5, "%.0f%% in %u such lives, of which %u landed", 100 * fuel.median,
              fuel.count, tally.late_landings);
}

int main(void)
{
    for (ShipClass size = 0; size < CLASS_COUNT; size++) {
        measure_class(size);
    }
    return table_exit_status();
}
