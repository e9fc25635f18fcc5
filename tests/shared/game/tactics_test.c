/* How bots use what their ships are built of. */
#include "protocol/files/ship_file.h"
#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/duel.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Rules rules;
static Design designs[DUELLISTS];

static void load(int side, const char *ship)
{
    Error error;
    ck_assert_msg(ship_file_load(ship, &designs[side], &error), "%s", error.message);
}

static DuelDef duel_of(uint64_t seed, BotSkill first, BotSkill second)
{
    rules = rules_standard();
    return (DuelDef){&rules, {&designs[0], &designs[1]}, {first, second}, seed, 0};
}

static void advance(Duel *duel)
{
    const TickInputs inputs = duel_think(duel);
    duel_step(duel, &inputs);
}

static double range_chosen(const char *own, const char *enemy)
{
    load(0, own);
    load(1, enemy);
    const DuelDef def = duel_of(2, BOT_NORMAL, BOT_NORMAL);
    Duel duel;
    duel_init(&duel, &def);
    advance(&duel);
    advance(&duel);
    const double range = duel.bots[duel.seats[0]].plan.range;
    duel_free(&duel);
    return range;
}

START_TEST(nimble_guns_stand_off_from_cannon_which_closes_on_them)
{
    const char *guns = FIXTURES "/ships/skirmisher.ship.json";
    const char *cannon = FIXTURES "/ships/lancer.ship.json";
    ck_assert_double_gt(range_chosen(guns, cannon), 1.5 * range_chosen(cannon, guns));
}

/* The share of the first side's shots of one type that hit, while nothing can be hurt. */
static double accuracy(PartType weapon, BotSkill target_skill, uint32_t duels)
{
    double fired = 0;
    double hits = 0;
    for (uint64_t seed = 0; seed < duels; seed++) {
        const DuelDef def = duel_of(seed, BOT_HARD, target_skill);
        rules.damage = false;
        Duel duel;
        duel_init(&duel, &def);
        for (int tick = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
            advance(&duel);
            for (uint32_t i = 0; i < duel.world->events.count; i++) {
                const Event *event = &duel.world->events.items[i];
                if (event->seat == duel.seats[0] && event->type <= EVENT_SHOT_HIT &&
                    world_shot(duel.world, event->body)->gun_type == weapon) {
                    fired += event->type == EVENT_SHOT_FIRED;
                    hits += event->type == EVENT_SHOT_HIT && event->victim != NO_SEAT;
                }
            }
        }
        duel_free(&duel);
    }
    ck_assert_double_ge(fired, 4 * duels);
    return hits / fired;
}

START_TEST(a_bot_aims_at_the_parts_of_a_hollow_ship)
{
    stock_design(STOCK_FIGHTER, &designs[0]);
    Design *ring = &designs[1];
    *ring = (Design){0};
    for (int x = -6; x <= 6; x++) {
        for (int y = -6; y <= 6; y++) {
            if (abs(x) == 6 || abs(y) == 6) {
                design_add(ring, x == 0 && y == 6 ? PART_CORE : PART_HULL, x, y, 0, MINUS_Z);
            }
        }
    }
    ck_assert_double_gt(accuracy(PART_GUN, BOT_EASY, 4), 0.25);
}

START_TEST(a_bot_brings_guns_to_bear_whichever_way_they_face)
{
    static const Direction WAYS[] = {PLUS_X, PLUS_Y, PLUS_Z};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        stock_design(STOCK_GUNSHIP, &designs[0]);
        stock_design(STOCK_GUNSHIP, &designs[1]);
        for (uint16_t part = 0; part < designs[0].part_count; part++) {
            uint8_t *type = &designs[0].parts[part].type;
            *type = STANDARD_CATALOGUE.parts[*type].shot_speed > 0 ? PART_HULL : *type;
        }
        design_add(&designs[0], PART_GUN, 0, 2, 0, WAYS[i]);
        design_add(&designs[0], PART_LAUNCHER, 0, -2, 0, MINUS_Z);
        designs[0].parts[designs[0].part_count - 1].group = 1; /* it must not jam the trigger */
        ck_assert_double_gt(accuracy(PART_GUN, BOT_EASY, 2), 0.3);
    }
}

START_TEST(a_bot_launches_its_missiles_and_a_skilled_one_evades_them)
{
    stock_design(STOCK_ARCHER, &designs[0]);
    stock_design(STOCK_MANTIS, &designs[1]);
    for (uint16_t part = 0; part < designs[1].part_count; part++) { /* so that it only dodges */
        uint8_t *type = &designs[1].parts[part].type;
        *type = STANDARD_CATALOGUE.parts[*type].shot_speed > 0 ? PART_HULL : *type;
    }
    const double careless = accuracy(PART_LAUNCHER, BOT_EASY, 6);
    ck_assert_double_gt(careless, 0.8);
    ck_assert_double_lt(accuracy(PART_LAUNCHER, BOT_HARD, 6), 0.7 * careless);
}

START_TEST(a_bot_that_is_short_of_fuel_lands_fills_up_and_takes_off)
{
    static BotMatch match;
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        bot_match_start_in(&match, (uint64_t)stock, 1, 0, &stock);
        World *world = match.world;
        craft_set_fuel(world, world_ship_body(world, 0), 0.3);
        world->ships[0].missiles = 0;
        const Airframe *airframe = &world->crafts[0].airframe;
        for (int tick = 0; tick < 90 * TICKS_PER_SECOND && airframe->fuel_share < 0.99; tick++) {
            bot_match_run(&match, 1);
        }
        bot_match_run(&match, 25 * TICKS_PER_SECOND);
        ck_assert_msg(airframe->fuel_share > 0.6 && !world->ships[0].landed, "%s: %g of its fuel",
                      STOCK_NAMES[stock], airframe->fuel_share);
        ck_assert_uint_eq(world->ships[0].missiles, airframe_magazine(airframe));
        ck_assert_uint_eq(match.event_counts[EVENT_DEATH], 0);
        bot_match_free(&match);
    }
}

START_TEST(the_ground_mends_nothing_until_the_pause_after_a_hit_is_over)
{
    static BotMatch match;
    bot_match_start(&match, 1, 1, 0);
    World *world = match.world;
    craft_set_fuel(world, world_ship_body(world, 0), 0.3);
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND && world->crafts[0].airframe.fuel_share < 0.5;
         tick++) {
        bot_match_run(&match, 1);
    }
    world->crafts[0].airframe.health.items[0] = 1;
    credit_note_damage(world, 0, 0, 1);
    bot_match_run(&match, (int)world->def.rules.mending_pause_ticks);
    ck_assert(world->ships[0].landed && world->crafts[0].airframe.health.items[0] == 1);
    bot_match_run(&match, TICKS_PER_SECOND);
    ck_assert_uint_gt(world->crafts[0].airframe.health.items[0], 1);
    bot_match_free(&match);
}

START_TEST(an_easy_bot_in_the_gun_wall_loses_to_hard_bots_in_stock_ships)
{
    load(0, FIXTURES "/ships/gun-wall.ship.json");
    int wins = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        stock_design(STOCK_CONDOR + (int)(seed % 3), &designs[1]);
        const DuelDef def = duel_of(seed, BOT_EASY, BOT_HARD);
        wins += duel_play(&def).winner == 0;
    }
    ck_assert_int_le(wins, 2);
}

TEST_MAIN(nimble_guns_stand_off_from_cannon_which_closes_on_them,
          a_bot_aims_at_the_parts_of_a_hollow_ship,
          a_bot_brings_guns_to_bear_whichever_way_they_face,
          a_bot_launches_its_missiles_and_a_skilled_one_evades_them,
          a_bot_that_is_short_of_fuel_lands_fills_up_and_takes_off,
          the_ground_mends_nothing_until_the_pause_after_a_hit_is_over,
          an_easy_bot_in_the_gun_wall_loses_to_hard_bots_in_stock_ships)
