#include "tests/bench/tally.h"

#include <string.h>

#include "shared/game/modes/mode.h"
#include "shared/physics/kepler.h"
#include "tests/net/table.h"

enum {
    LONG_LIFE_TICKS = 60 * TICKS_PER_SECOND
};

void tally_start(Tally *tally, BotMatch *match, uint64_t seed, ShipClass size, Mode mode)
{
    const StockFleet fleet = stock_fleet(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[size]);
    int stocks[TALLIED_BOTS];
    for (SeatId seat = 0; seat < TALLIED_BOTS; seat++) {
        stocks[seat] = fleet.stocks[seat / 2 % fleet.count];
    }
    MatchDef def = {rules_standard(), seed, .seat_count = TALLIED_BOTS,
                    .asteroid_count = MATCH_DEFAULT_ASTEROIDS};
    def.rules.round = mode_round_rules(mode);
    bot_match_start_with(match, def, stocks);
    memset(tally->lives, 0, sizeof tally->lives);
}

static void note_contact(Tally *tally, Life *life, uint64_t tick)
{
    if (!life->met) {
        LIST_APPEND(tally->contacts_s, (double)(tick - life->born_tick) * TICK_SECONDS);
    }
    life->met = true;
}

static void note_death(Tally *tally, const World *world, const Event *event)
{
    const Life *life = &tally->lives[event->victim];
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
    tally->landings += life->landed;
    Primary planet;
    if (primary_at(&world->physics.orbits, event->position, &planet)) {
        LIST_APPEND(tally->death_heights, primary_height(&planet, event->position));
    }
}

static void follow_events(Tally *tally, const World *world)
{
    Life *lives = tally->lives;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_HIT && event->victim != NO_SEAT && event->seat != NO_SEAT) {
            note_contact(tally, &lives[event->victim], world->tick);
            note_contact(tally, &lives[event->seat], world->tick);
        } else if (event->type == EVENT_SHOT_HIT) {
            tally->shots_on_terrain += event->other < world->physics.bodies.first[BODY_HULL];
        } else if (event->type == EVENT_SHOT_FIRED) {
            tally->shots++;
        } else if (event->type == EVENT_ASSIST) {
            tally->assists++;
        } else if (event->type == EVENT_DEATH) {
            note_death(tally, world, event);
        }
    }
}

void tally_step(Tally *tally, BotMatch *match)
{
    const World *world = match->world;
    for (SeatId seat = 0; seat < TALLIED_BOTS; seat++) {
        const uint32_t generation = world->generation[world_ship_body(world, seat)];
        const Airframe *airframe = &world->crafts[seat].airframe;
        Life *life = &tally->lives[seat];
        if (generation != life->generation) {
            *life = (Life){.generation = generation, .born_tick = world->tick, .least_fuel = 1};
        }
        life->maimed = airframe->blocks.count < airframe->health.count;
        life->landed |= world->ships[seat].landed;
        life->least_fuel = scalar_min(life->least_fuel, airframe->fuel_share);
    }
    bot_match_step(match);
    follow_events(tally, world);
}

void tally_print_crashes(const Tally *tally)
{
    table_row("Deaths that are crashes", "under 15%", tally->crashes < 0.15 * tally->deaths,
              "%.1f%% of %u", 100.0 * tally->crashes / tally->deaths, tally->deaths);
}

void tally_free(Tally *tally)
{
    free(tally->contacts_s.items);
    free(tally->lives_s.items);
    free(tally->late_fuel.items);
    free(tally->death_heights.items);
}
