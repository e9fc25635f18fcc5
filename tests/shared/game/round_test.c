#include "shared/game/craft.h"
#include "shared/game/match.h"
#include "shared/game/score.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/support/suite.h"

enum {
    SEATS = 4,
    SECOND = TICKS_PER_SECOND
};

typedef struct {
    World *world;
    PilotInput pilots[SEATS];
} Match;

static Match open_match(RoundRules round)
{
    MatchDef def = {.rules = rules_standard(), .seed = 7, .seat_count = SEATS, .asteroid_count = 9};
    def.rules.round = round;
    return (Match){.world = match_create(&def)};
}

static void run(Match *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(match->world, &(TickInputs){.pilots = match->pilots});
    }
}

static void ask(Match *match, Request request)
{
    world_step(match->world,
               &(TickInputs){.pilots = match->pilots, .requests = &request, .request_count = 1});
}

static void join(Match *match, SeatId seat, Team team)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    ask(match, (Request){REQUEST_JOIN, seat, &design, .team = team});
}

/* Fires from close behind for half a second, and returns the condition of the victim. */
static double strafe(Match *match, SeatId gunner, SeatId victim)
{
    World *world = match->world;
    const Motion place = {.position = {0, 2000, 0}, .orientation = QUAT_IDENTITY};
    craft_place(world, world_ship_body(world, victim), place);
    craft_place(world, world_ship_body(world, gunner), motion_at_offset(place, vec3(0, 2, 50)));
    match->pilots[gunner].fire = true;
    run(match, SECOND / 2);
    match->pilots[gunner].fire = false;
    const double condition = airframe_condition(&world->crafts[victim].airframe);
    craft_place(world, world_ship_body(world, gunner), motion_at_offset(place, vec3(200, 0, 0)));
    run(match, SECOND / 4);
    return condition;
}

/* The victim is hit and then self-destructs, which credits the gunner. */
static void score(Match *match, SeatId gunner, SeatId victim)
{
    run(match, 7 * SECOND); /* time to respawn and lose the shield */
    strafe(match, gunner, victim);
    match->pilots[victim].self_destruct = true;
    run(match, SELF_DESTRUCT_TICKS);
    match->pilots[victim].self_destruct = false;
}

START_TEST(a_round_waits_for_two_warms_up_and_runs_to_its_time_limit)
{
    Match match = open_match((RoundRules){MODE_DEATHMATCH, 100, 200, 0, 50});
    const Round *round = &match.world->round;
    join(&match, 0, TEAM_NONE);
    run(&match, 500);
    ck_assert(round->number == 1 && round->phase == ROUND_WAITING);
    join(&match, 1, TEAM_NONE);
    const struct {
        RoundPhase phase;
        int ticks;
    } expected[] = {{ROUND_WARM_UP, 100}, {ROUND_FIGHT, 200}, {ROUND_RESULTS, 51}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        int ticks = 0;
        for (; round->phase == expected[i].phase; ticks++) {
            ck_assert(round->number == 1 && round->winner == NO_SEAT);
            run(&match, 1);
        }
        ck_assert_int_eq(ticks, expected[i].ticks);
    }
    ck_assert(round->number == 2 && round->phase == ROUND_WARM_UP);
    world_destroy(match.world);
}

START_TEST(nobody_is_hurt_in_the_warm_up)
{
    Match match = open_match((RoundRules){.warm_up_ticks = 6 * SECOND});
    join(&match, 0, TEAM_NONE);
    join(&match, 1, TEAM_NONE);
    run(&match, 4 * SECOND);
    ck_assert_double_eq(strafe(&match, 0, 1), 1);
    run(&match, 2 * SECOND);
    ck_assert_double_lt(strafe(&match, 0, 1), 1);
    world_destroy(match.world);
}

START_TEST(a_new_ship_is_shielded_until_it_fires_or_three_seconds_pass)
{
    Match match = open_match((RoundRules){0});
    join(&match, 0, TEAM_NONE);
    join(&match, 1, TEAM_NONE);
    join(&match, 2, TEAM_NONE);
    ck_assert_double_eq(strafe(&match, 0, 1), 1);
    ck_assert_double_lt(strafe(&match, 1, 0), 1);
    ck_assert(world_is_shielded(match.world, 2));
    run(&match, 3 * SECOND / 2);
    ck_assert_double_lt(strafe(&match, 1, 2), 1);
    world_destroy(match.world);
}

START_TEST(the_first_to_the_score_limit_wins)
{
    Match match = open_match((RoundRules){.score_limit = 2, .results_ticks = 60 * SECOND});
    join(&match, 0, TEAM_BLUE);
    join(&match, 1, TEAM_BLUE); /* a deathmatch has no teams */
    score(&match, 1, 0);
    score(&match, 0, 1);
    ck_assert_int_eq(match.world->round.phase, ROUND_FIGHT);
    score(&match, 1, 0);
    ck_assert_int_eq(match.world->round.phase, ROUND_RESULTS);
    ck_assert_uint_eq(match.world->round.winner, 1);
    score(&match, 0, 1);
    ck_assert(match.world->seats[0].kills == 1 && match.world->seats[1].deaths == 1);
    world_destroy(match.world);
}

START_TEST(an_even_score_is_a_draw)
{
    Match match = open_match((RoundRules){.results_ticks = SECOND});
    join(&match, 0, TEAM_NONE);
    join(&match, 1, TEAM_NONE);
    score(&match, 1, 0);
    score(&match, 0, 1);
    ask(&match, (Request){.type = REQUEST_END_ROUND});
    ck_assert(match.world->round.phase == ROUND_RESULTS && match.world->round.winner == NO_SEAT);
    world_destroy(match.world);
}

START_TEST(teammates_share_a_score_and_cannot_hurt_each_other)
{
    Match match = open_match((RoundRules){MODE_TEAMS, .score_limit = 2, .results_ticks = SECOND});
    const World *world = match.world;
    join(&match, 0, TEAM_BLUE);
    join(&match, 1, TEAM_BLUE);
    join(&match, 2, TEAM_NONE);
    ck_assert_int_eq(world->seats[2].team, TEAM_ORANGE);
    run(&match, 4 * SECOND);
    ck_assert_double_eq(strafe(&match, 0, 1), 1);
    score(&match, 0, 2);
    score(&match, 1, 2);
    ck_assert(world->round.phase == ROUND_RESULTS && world->round.winning_team == TEAM_BLUE);
    world_destroy(match.world);
}

START_TEST(changing_sides_costs_the_ship_but_no_death)
{
    Match match = open_match((RoundRules){.mode = MODE_TEAMS});
    const World *world = match.world;
    join(&match, 0, TEAM_BLUE);
    ask(&match, (Request){REQUEST_TEAM, 0, .team = TEAM_BLUE});
    ck_assert(world_has_ship(world, 0));
    ask(&match, (Request){REQUEST_TEAM, 0, .team = TEAM_ORANGE});
    ck_assert(!world_has_ship(world, 0) && world->seats[0].team == TEAM_ORANGE);
    run(&match, (int)world->def.rules.respawn_ticks);
    ck_assert(world_has_ship(world, 0) && world->seats[0].deaths == 0);
    world_destroy(match.world);
}

START_TEST(rounds_visit_every_station_and_start_afresh_under_the_new_rules)
{
    Match match = open_match((RoundRules){0});
    const World *world = match.world;
    const Bodies *bodies = &world->physics.bodies;
    join(&match, 0, TEAM_NONE);
    join(&match, 1, TEAM_NONE);
    score(&match, 0, 1);
    ask(&match, (Request){REQUEST_ROUND_RULES, .round_rules.mode = MODE_TEAMS});
    ck_assert_int_eq(world->def.rules.round.mode, MODE_DEATHMATCH);
    uint32_t visited = 1U << world->physics.orbits.anchor_first;
    for (uint32_t number = 2; number <= 5; number++) {
        ask(&match, (Request){.type = REQUEST_END_ROUND});
        run(&match, 1);
        ck_assert_uint_eq(world->round.number, number);
        ck_assert_uint_eq(visited >> world->physics.orbits.anchor_first & 1, 0);
        visited |= 1U << world->physics.orbits.anchor_first;
        ck_assert(world->seats[0].kills == 0 && world->seats[0].team != world->seats[1].team);
        ck_assert(world_has_ship(world, 0) && world_has_ship(world, 1));
        for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->count; body++) {
            /* A stream's slots fill over the first minute. */
            ck_assert(body_is(bodies, body, BODY_ASTEROID) ||
                      bodies->alive[body] == (body < world_ship_body(world, 2)));
            ck_assert_double_lt(vec3_length(bodies->position[body]),
                                world->def.rules.physics.boundary_radius);
        }
    }
    world_destroy(match.world);
}

START_TEST(a_world_saved_in_the_results_goes_on_to_the_same_next_round)
{
    Match match = open_match((RoundRules){.results_ticks = SECOND});
    join(&match, 0, TEAM_NONE);
    ask(&match, (Request){REQUEST_ROUND_RULES, .round_rules.mode = MODE_TEAMS});
    ask(&match, (Request){.type = REQUEST_END_ROUND});
    SavedWorld saved = {0};
    Error error;
    world_save(match.world, &saved);
    Match twin = {.world = world_restore(&saved, &error)};
    run(&match, 2 * SECOND);
    run(&twin, 2 * SECOND);
    ck_assert_uint_eq(twin.world->round.number, 2);
    ck_assert_uint_eq(world_hash(twin.world), world_hash(match.world));
    free(saved.items);
    world_destroy(twin.world);
    world_destroy(match.world);
}

START_TEST(a_score_stops_at_its_ends)
{
    Match match = open_match((RoundRules){.mode = MODE_TEAMS});
    join(&match, 0, TEAM_BLUE);
    score_award(match.world, 0, 2);
    score_award(match.world, 0, -5);
    ck_assert_uint_eq(match.world->seats[0].score, 0);
    ck_assert_uint_eq(score_highest(match.world), 0);
    for (int i = 0; i < 3; i++) {
        score_award(match.world, 0, INT32_MAX);
    }
    ck_assert_uint_eq(match.world->seats[0].score, UINT32_MAX);
    ck_assert_uint_eq(match.world->round.team_scores[TEAM_BLUE], UINT32_MAX);
    world_destroy(match.world);
}

TEST_MAIN(a_score_stops_at_its_ends, a_round_waits_for_two_warms_up_and_runs_to_its_time_limit,
          nobody_is_hurt_in_the_warm_up,
          a_new_ship_is_shielded_until_it_fires_or_three_seconds_pass,
          the_first_to_the_score_limit_wins, an_even_score_is_a_draw,
          teammates_share_a_score_and_cannot_hurt_each_other,
          changing_sides_costs_the_ship_but_no_death,
          rounds_visit_every_station_and_start_afresh_under_the_new_rules,
          a_world_saved_in_the_results_goes_on_to_the_same_next_round)
