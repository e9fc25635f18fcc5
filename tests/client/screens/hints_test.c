/* The hints of a real flight, as they are read off the screen. */
#include "tests/client/screens/pupil.h"

/* It has no match to speak of: one enemy, that stays where it is put. */
static Pupil *fly(const Design *design, Rules rules, double enemy_range)
{
    Pupil *pupil = pupil_sit_down(1);
    FlightScreen *flight = &pupil->desk.screens->flight;
    ServerDef server = grounds_server(&LESSONS[LESSON_SHOOTING]);
    rules.round = server.rules.round;
    server.rules = rules;
    flight_play_locally(flight, &server, &(ClientDef){"Ada", design, .team = TEAM_ORANGE});
    const Step step = {.foe = FOE_DRONE, .mark = {0, 0, enemy_range}};
    instructor_begin(&(Instructor){0}, &(Lesson){.steps = &step, .step_count = 1}, 0, 0,
                     flight->connection.host->server, design);
    pupil->desk.screens->current = SCREEN_FLIGHT;
    pupil->desk.shell->preferences.known_keys = (IdSet){"yaw-left, forward, roll-left"};
    pupil_watch(pupil);
    return pupil;
}

/* Whether the words come before the last hint does. */
static bool hints_at(Pupil *pupil, const char *words)
{
    bool seen = false;
    for (; !seen && !pupil_sees(pupil, "All the keys"); pupil_watch(pupil)) {
        ck_assert_double_lt(pupil_time_s(pupil), 90);
        seen = pupil_sees(pupil, words);
    }
    pupil_leave(pupil);
    return seen;
}

static Pupil *fly_knowing(const Design *design, Rules rules, const char *known)
{
    Pupil *pupil = fly(design, rules, 600);
    IdSet *known_keys = &pupil->desk.shell->preferences.known_keys;
    snprintf(known_keys->text, sizeof known_keys->text, "yaw-left forward roll-left %s %s %s",
             ACTIONS[ACTION_ZOOM].id, ACTIONS[ACTION_AIM_AT].id, known);
    return pupil;
}

static Design stock(int index)
{
    Design design;
    stock_design(index, &design);
    return design;
}

START_TEST(no_hint_is_for_what_the_ship_or_the_rules_lack)
{
    const Design falcon = stock(STOCK_FALCON);
    const Design archer = stock(STOCK_ARCHER);
    const Design fighter = stock(STOCK_FIGHTER);
    const Rules rules = rules_standard();
    ck_assert(hints_at(fly_knowing(&archer, rules, "fire"), "Launch a missile"));
    ck_assert(
        !hints_at(fly_knowing(&falcon, rules, "fire boost hold-orbit land"), "Launch a missile"));
    ck_assert(hints_at(fly_knowing(&fighter, rules, "fire"), "Hold to boost"));
    ck_assert(
        !hints_at(fly_knowing(&fighter, rules_classic(), "fire hold-orbit land"), "Hold to boost"));

    /* Its best thrust, 330 kN and 530 with a boost, cannot hold 60 t against 12 m/s^2. */
    Rules heavy = rules;
    ck_assert(hints_at(fly_knowing(&falcon, rules, "fire boost hold-orbit"), "Land, to refuel"));
    heavy.catalogue.parts[PART_CORE].dry_mass = 60e3;
    ck_assert(!hints_at(fly_knowing(&falcon, heavy, "fire boost hold-orbit"), "Land, to refuel"));
}

START_TEST(a_key_that_has_been_used_needs_no_hint)
{
    const Design falcon = stock(STOCK_FALCON);
    ck_assert(
        hints_at(fly_knowing(&falcon, rules_standard(), "fire hold-orbit land"), "Hold to boost"));
    Pupil *pupil = fly_knowing(&falcon, rules_standard(), "fire hold-orbit land");
    while (!pupil->desk.screens->flight.alive) {
        pupil_watch(pupil);
    }
    pupil_tap(pupil, GLFW_KEY_LEFT_SHIFT);
    ck_assert(!hints_at(pupil, "Hold to boost"));
}

START_TEST(hints_wait_until_no_enemy_is_near)
{
    const Design falcon = stock(STOCK_FALCON);
    Pupil *pupil = fly(&falcon, rules_standard(), 200);
    while (pupil_time_s(pupil) < 6) {
        pupil_watch(pupil);
        ck_assert(!pupil_sees(pupil, "Fire when"));
    }
    pupil_hold(pupil, GLFW_KEY_S, true);
    ck_assert(hints_at(pupil, "Fire when"));
}

TEST_MAIN(no_hint_is_for_what_the_ship_or_the_rules_lack, a_key_that_has_been_used_needs_no_hint,
          hints_wait_until_no_enemy_is_near)
