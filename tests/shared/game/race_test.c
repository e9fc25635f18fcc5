#include "shared/game/belts.h"
#include "shared/game/craft.h"
#include "shared/game/modes/mode.h"
#include "shared/game/modes/race_courses.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/suite.h"

enum {
    SECOND = TICKS_PER_SECOND,
    MOST_SEATS = 40, /* more than are launched in one tick */
    WRECK_WAIT_TICKS = 8 * SECOND,
};

static BotMatch match;

static MatchDef race_def(Rules rules, uint64_t seed, uint32_t seat_count)
{
    rules.round = mode_round_rules(MODE_RACE);
    return (MatchDef){.rules = rules, .seed = seed, .seat_count = seat_count};
}

/* The fight has begun, with a fighter in each seat. Nobody flies unless the test has bots think. */
static World *start(Rules rules, uint64_t seed, uint32_t seat_count)
{
    static const int FIGHTERS[MOST_SEATS] = {STOCK_FIGHTER};
    bot_match_start_with(&match, race_def(rules, seed, seat_count), FIGHTERS);
    return match.world;
}

static void wait_ticks(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        bot_match_step(&match);
    }
}

static void ask(RequestType type, SeatId seat, int stock)
{
    Design design;
    stock_design(stock, &design);
    const Request request = {type, seat, &design, .card = {.score = 5}};
    world_step(match.world, &(TickInputs){match.inputs, &request, .request_count = 1});
}

static Motion ship_motion(SeatId seat)
{
    return body_motion(&match.world->physics.bodies, world_ship_body(match.world, seat));
}

static void put(SeatId seat, Vec3 position, Vec3 velocity)
{
    craft_place(match.world, world_ship_body(match.world, seat),
                (Motion){position, velocity, .orientation = QUAT_IDENTITY});
}

/* Takes a tick. */
static void visit(SeatId seat, uint32_t gate)
{
    const Objective *it = &match.world->objectives.items[gate];
    put(seat, it->position, it->velocity);
    wait_ticks(1);
}

static void visit_up_to(SeatId seat, uint32_t count)
{
    for (uint32_t gate = match.world->seats[seat].progress.stage; gate < count; gate++) {
        visit(seat, gate);
    }
}

static Objectives gates_at(uint32_t round_number, const Orbits *orbits, int tick)
{
    Objectives gates;
    race_course_place(race_course_of(round_number), orbits, tick * TICK_SECONDS, &gates);
    return gates;
}

static void assert_in_the_open(const World *world, const Objective *gate)
{
    const Orbits *orbits = &world->physics.orbits;
    for (uint32_t i = 0; i < orbits->anchor_count; i++) {
        const Primary planet = primary_of(orbits, orbits->anchor_first + i);
        ck_assert_double_gt(primary_height(&planet, gate->position), gate->radius + 10);
    }
    ck_assert_double_lt(vec3_length(gate->position) + gate->radius,
                        world->def.rules.physics.boundary_radius);
    const BeltLayout belts = belts_lay_out(orbits);
    ck_assert_msg(!world->def.rules.arena.belts ||
                      belts_clearance(&belts, orbits, gate->position) > gate->radius,
                  "%s is in a belt", gate->label);
}

START_TEST(gates_are_clear_of_the_ground_the_belts_and_the_boundary)
{
    for (uint64_t seed = 1; seed <= 24; seed++) {
        World *world = start(seed % 2 == 0 ? rules_standard() : rules_classic(), seed, 1);
        for (int tick = 0; tick < 300 * SECOND; tick++) {
            for (uint32_t round = 1; tick % (5 * SECOND) == 0 && round <= RACE_COURSE_COUNT;
                 round++) {
                const Objectives gates = gates_at(round, &world->physics.orbits, tick);
                for (uint32_t i = 0; i < gates.count; i++) {
                    assert_in_the_open(world, &gates.items[i]);
                }
            }
            orbits_step(&world->physics.orbits);
        }
        bot_match_free(&match);
    }
}
END_TEST

START_TEST(a_gate_goes_where_its_velocity_and_acceleration_say)
{
    Orbits *orbits = &start(rules_standard(), 3, 1)->physics.orbits;
    for (uint32_t round = 1; round <= RACE_COURSE_COUNT; round++) {
        const Objectives before = gates_at(round, orbits, 0);
        for (int tick = 0; tick < SECOND; tick++) {
            orbits_step(orbits);
        }
        const Objectives after = gates_at(round, orbits, SECOND);
        for (uint32_t i = 0; i < before.count; i++) {
            assert_vec3_near(objective_after(before.items[i], 1).position, after.items[i].position,
                             0.3);
        }
    }
    bot_match_free(&match);
}
END_TEST

/* Distances do not depend on how the pair lies. The second match has a warm-up. */
START_TEST(a_course_is_the_same_in_any_system_and_after_any_wait)
{
    start(rules_standard(), 1, 1);
    wait_ticks(2 * SECOND);
    const Objectives first = match.world->objectives;
    ck_assert_str_eq(match.world->round.course, "Skim");
    bot_match_free(&match);

    const MatchDef def = race_def(rules_standard(), 2, 1);
    match = (BotMatch){.world = match_create(&def)};
    wait_ticks(77);
    ask(REQUEST_JOIN, 0, STOCK_FIGHTER);
    ck_assert_uint_eq(match.world->seats[0].task.objective, 1);
    wait_ticks((int)def.rules.round.warm_up_ticks + 2 * SECOND);
    const Objective *second = match.world->objectives.items;
    for (uint32_t i = 0; i < first.count; i++) {
        ck_assert_double_eq_tol(vec3_distance(second[i].position, second[1].position),
                                vec3_distance(first.items[i].position, first.items[1].position), 1);
    }
    bot_match_free(&match);
}
END_TEST

START_TEST(the_start_puts_everyone_as_far_from_the_first_gate)
{
    const MatchDef def = race_def(rules_standard(), 5, MOST_SEATS);
    match = (BotMatch){.world = match_create(&def)};
    World *world = match.world;
    for (SeatId seat = 0; seat < MOST_SEATS; seat++) {
        ask(REQUEST_JOIN, seat, (int)(seat % STOCK_COUNT));
    }
    visit(0, 0); /* a false start */
    world->round.end_tick = world->tick + 1;
    wait_ticks(3);
    for (SeatId seat = 0; seat < MOST_SEATS; seat++) {
        ck_assert_double_eq_tol(
            vec3_distance(ship_motion(seat).position, world->objectives.items[0].position), 350, 1);
        ck_assert_uint_eq(world->seats[seat].progress.stage, 0);
        ck_assert_uint_ge(world->seats[seat].progress.start_tick, world->tick - 2);
    }
    bot_match_free(&match);
}
END_TEST

START_TEST(gates_count_only_in_order_and_cannot_be_jumped)
{
    World *world = start(rules_standard(), 1, 1);
    const Seat *seat = &world->seats[0];
    visit(0, 1);
    ck_assert_uint_eq(seat->score, 0);

    /* From 100 m before it to 100 m past it in one tick: just outside, and then just inside. */
    const Objective *gate = &world->objectives.items[0];
    for (uint32_t inside = 0; inside <= 1; inside++) {
        put(0, vec3_add(gate->position, vec3(-100, gate->radius + (inside ? -3 : 3), 0)),
            vec3(200 * SECOND, 0, 0));
        wait_ticks(1);
        ck_assert_uint_eq(seat->score, inside);
        ck_assert_uint_eq(seat->task.objective, inside + 1);
    }
    bot_match_free(&match);
}
END_TEST

START_TEST(a_late_joiner_wins_by_the_quicker_time_and_the_next_round_has_another_course)
{
    World *world = start(rules_standard(), 1, 2);
    const uint32_t count = world->objectives.count;
    ask(REQUEST_LEAVE, 1, 0);
    wait_ticks(SECOND);
    ask(REQUEST_JOIN, 1, STOCK_FIGHTER);
    visit_up_to(0, count);
    ck_assert_uint_eq(world->seats[0].progress.time_ticks, 1 + SECOND + 1 + count);
    ck_assert_uint_eq(world->seats[0].task.objective, 0);
    ck_assert_int_eq(world->round.phase, ROUND_FIGHT);
    assert_contains(world->round.news, "1 of 2 finished, the best in 0:01.27");

    visit_up_to(1, count);
    ck_assert_uint_eq(world->seats[1].progress.time_ticks, 1 + 2 * count);
    ck_assert_int_eq(world->round.phase, ROUND_RESULTS);
    ck_assert_uint_eq(world->round.winner, 1);

    wait_ticks((int)world->def.rules.round.results_ticks + 1);
    ck_assert_str_eq(world->round.course, "Slingshot");
    ck_assert_uint_eq(world->seats[0].task.objective, 1);
    bot_match_free(&match);
}
END_TEST

START_TEST(a_wreck_returns_at_its_last_gate_late_and_with_part_of_its_fuel)
{
    World *world = start(rules_standard(), 1, 1);
    const uint64_t start_tick = world->tick;
    const uint32_t half = world->objectives.count / 2;
    wait_ticks((int)world->def.rules.shield_ticks);
    visit_up_to(0, half);
    ask(REQUEST_DESIGN, 0, STOCK_MANTIS);
    const Primary planet = primary_of(&world->physics.orbits, world->physics.orbits.anchor_first);
    put(0, vec3_add(planet.position, vec3(0, planet.radius + 15, 0)), vec3(0, -600, 0));
    wait_ticks(WRECK_WAIT_TICKS);
    ck_assert(!world_has_ship(world, 0));
    for (int tick = 0; tick < 10 && !world_has_ship(world, 0); tick++) {
        wait_ticks(1);
    }
    assert_vec3_near(ship_motion(0).position, world->objectives.items[half - 1].position, 1);
    ck_assert_double_eq_tol(world->crafts[0].airframe.fuel_share, 0.5, 0.04);
    ck_assert_uint_eq(world->seats[0].progress.start_tick, start_tick);
    ck_assert_uint_eq(world->seats[0].task.objective, half + 1);
    bot_match_free(&match);
}
END_TEST

START_TEST(one_who_rejoins_begins_again)
{
    World *world = start(rules_standard(), 1, 1);
    visit_up_to(0, 5);
    ask(REQUEST_LEAVE, 0, 0);
    ask(REQUEST_JOIN, 0, STOCK_FIGHTER);
    ask(REQUEST_SCORE, 0, 0);
    ck_assert_uint_eq(world->seats[0].score, 0);
    visit_up_to(0, world->objectives.count);
    ck_assert_uint_eq(world->seats[0].score, world->objectives.count);
    bot_match_free(&match);
}
END_TEST

/* Where seat 0 coasts to, with seat 1 firing and flying at it, or passing wide. */
static Motion after_a_charge(double aside)
{
    World *world = start(rules_standard(), 1, 2);
    wait_ticks((int)world->def.rules.shield_ticks);
    put(0, vec3(0, 1500, 0), VEC3_ZERO);
    put(1, vec3(aside, 1500, 60), vec3(0, 0, -100));
    match.inputs[1].fire = true;
    wait_ticks(SECOND);
    ck_assert_int_eq(match.event_counts[EVENT_SHOT_HIT] > 0, aside == 0);
    ck_assert_double_eq(airframe_condition(&world->crafts[0].airframe), 1);
    const Motion motion = ship_motion(0);
    bot_match_free(&match);
    return motion;
}

START_TEST(neither_shots_nor_ramming_move_a_rival)
{
    assert_vec3_near(after_a_charge(0).position, after_a_charge(100).position, 1e-9);
}
END_TEST

START_TEST(a_saved_race_goes_on_alike)
{
    start(rules_standard(), 1, 2);
    bot_match_run(&match, SECOND);
    SavedWorld saved = {0};
    world_save(match.world, &saved);
    Error error;
    World *twin = match_restore(&saved, &error);
    ck_assert_ptr_nonnull(twin);
    bot_match_step(&match);
    world_step(twin, &(TickInputs){.pilots = match.inputs});
    ck_assert_uint_eq(world_hash(twin), world_hash(match.world));
    world_destroy(twin);
    free(saved.items);
    bot_match_free(&match);
}
END_TEST

/* Every bot must finish unwrecked. Each is told of its gates up to that many ticks late. */
static void race_bots(uint32_t delay_ticks)
{
    World *world = match.world;
    Task told[MOST_SEATS] = {0};
    while (world->round.phase == ROUND_FIGHT) {
        for (SeatId seat = 0; seat < match.bot_count; seat++) {
            ck_assert(world_has_ship(world, seat) || world->seats[seat].progress.time_ticks > 0);
            if (world_has_ship(world, seat)) {
                BotView view = lookout_view(&match.lookout, world, seat);
                told[seat] = world->tick % (delay_ticks + 1) == 0 ? view.combat.task : told[seat];
                view.combat.task = told[seat];
                match.inputs[seat] = bot_fly(&match.bots[seat], &view);
            }
        }
        bot_match_step(&match);
    }
    for (SeatId seat = 0; seat < match.bot_count; seat++) {
        ck_assert_uint_gt(world->seats[seat].progress.time_ticks, 0);
    }
}

static uint32_t time_of(SeatId seat)
{
    return match.world->seats[seat].progress.time_ticks;
}

START_TEST(a_harder_bot_is_quicker_and_so_is_one_that_plans_with_gravity)
{
    start(rules_standard(), 1, 3);
    match.bots[0].skill = BOT_HARD;
    match.bots[2].racer.ignores_gravity = true;
    race_bots(0);
    ck_assert_uint_lt(time_of(0) + 5 * SECOND, time_of(1));
    ck_assert_uint_lt(time_of(1) + 5 * SECOND, time_of(2));
    bot_match_free(&match);
}
END_TEST

START_TEST(a_bot_that_is_told_late_finishes_a_classic_race_which_sets_no_record)
{
    World *world = start(rules_classic(), 1, 1);
    ck_assert_str_eq(world->round.course, "");
    world->round.number = 2; /* to the moon */
    race_bots(SECOND / 2);
    ck_assert_uint_lt(time_of(0), 90 * SECOND);
    bot_match_free(&match);
}
END_TEST

START_TEST(a_bot_goes_round_a_boulder_on_its_line)
{
    MatchDef def = race_def(rules_standard(), 1, 1);
    def.asteroid_count = 1;
    bot_match_start_with(&match, def, (int[]){STOCK_FIGHTER});
    World *world = match.world;
    bot_match_run(&match, 6 * SECOND);
    Motion boulder = ship_motion(0);
    boulder.position = vec3_add_scaled(boulder.position, boulder.velocity, 2.5);
    boulder.velocity = VEC3_ZERO;
    physics_place_sphere(&world->physics, world->physics.bodies.first[BODY_ASTEROID], boulder, 1e8,
                         60);
    bot_match_run(&match, 3 * SECOND);
    ck_assert(world_has_ship(world, 0));
    ck_assert_double_eq(airframe_condition(&world->crafts[0].airframe), 1);
    bot_match_free(&match);
}
END_TEST

TEST_MAIN(gates_are_clear_of_the_ground_the_belts_and_the_boundary,
          a_gate_goes_where_its_velocity_and_acceleration_say,
          a_course_is_the_same_in_any_system_and_after_any_wait,
          the_start_puts_everyone_as_far_from_the_first_gate,
          gates_count_only_in_order_and_cannot_be_jumped,
          a_late_joiner_wins_by_the_quicker_time_and_the_next_round_has_another_course,
          a_wreck_returns_at_its_last_gate_late_and_with_part_of_its_fuel,
          one_who_rejoins_begins_again, neither_shots_nor_ramming_move_a_rival,
          a_saved_race_goes_on_alike, a_harder_bot_is_quicker_and_so_is_one_that_plans_with_gravity,
          a_bot_that_is_told_late_finishes_a_classic_race_which_sets_no_record,
          a_bot_goes_round_a_boulder_on_its_line)
