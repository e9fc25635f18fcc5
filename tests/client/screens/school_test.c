/* The flight school from the first start, through the real screens, by the pupil of pupil.h.
 * SCHOOL_SEEDS=FIRST-LAST runs those seeds in place of the quick few, for docs/school.md. */
#include "tests/client/screens/pupil.h"

#define LONGEST_LESSON_S 180.0
#define DIALOG_READING_S 8.0
#define IDLE_S 12.0 /* in the quick form; the full one waits LONGEST_LESSON_S */

#define UNTIL(pupil, act, condition, limit_s)                                              \
    for (const double end_s = pupil_time_s(pupil) + (limit_s); !(condition); act(pupil)) { \
        ck_assert_msg(pupil_time_s(pupil) < end_s, "never %s, at: %s", #condition,         \
                      (pupil)->instruction);                                               \
    }

typedef struct {
    uint64_t first, last;
    bool full;
} Seeds;

static Seeds seeds(uint64_t quick_count)
{
    char *text = getenv("SCHOOL_SEEDS");
    if (text == NULL) {
        return (Seeds){1, quick_count, false};
    }
    const uint64_t first = strtoull(text, &text, 10);
    return (Seeds){first, *text == '-' ? strtoull(text + 1, NULL, 10) : first, true};
}

static void wait_for(Pupil *pupil, double span_s)
{
    for (const double end_s = pupil_time_s(pupil) + span_s; pupil_time_s(pupil) < end_s;) {
        pupil_watch(pupil);
    }
}

static void press(Pupil *pupil, int key)
{
    pupil_tap(pupil, key);
    wait_for(pupil, 1);
}

static Pupil *begin_lesson(LessonId lesson, uint64_t seed)
{
    Pupil *pupil = pupil_sit_down(seed);
    pupil->desk.screens->school.seed = random_scramble(seed);
    screens_open_lesson(pupil->desk.screens, pupil->desk.shell, lesson);
    wait_for(pupil, 1);
    return pupil;
}

static bool has_passed(const Pupil *pupil, LessonId lesson)
{
    return id_set_has(&pupil->desk.shell->preferences.passed_lessons, LESSONS[lesson].id);
}

static void finish_lesson(Pupil *pupil)
{
    UNTIL(pupil, pupil_work, pupil_sees(pupil, "Lesson passed"), LONGEST_LESSON_S);
    pupil_let_go(pupil);
}

static void go_through_school(uint64_t seed)
{
    Pupil *pupil = pupil_sit_down(seed);
    screens_open_welcome(pupil->desk.screens, pupil->desk.shell);
    wait_for(pupil, DIALOG_READING_S);
    ck_assert(pupil_sees(pupil, "Pilot 12345"));
    desk_type(pupil->desk, " Ada ");
    press(pupil, GLFW_KEY_ENTER);
    ck_assert_str_eq(pupil->desk.shell->preferences.name, "Ada");
    printf("seed %llu:", (unsigned long long)seed);
    for (LessonId lesson = 0; lesson < LESSON_FIRST_FIGHT; lesson++) {
        const double start_s = pupil_time_s(pupil);
        ck_assert(pupil_sees(pupil, LESSONS[lesson].name) && !has_passed(pupil, lesson));
        finish_lesson(pupil);
        printf(" %s %.0f s,", LESSONS[lesson].id, pupil_time_s(pupil) - start_s);
        fflush(stdout);
        ck_assert(has_passed(pupil, lesson));
        wait_for(pupil, DIALOG_READING_S);
        press(pupil, GLFW_KEY_ENTER);
    }
    printf(" all %.0f s\n", pupil_time_s(pupil));
    fflush(stdout);
    ck_assert(pupil_sees(pupil, "A first fight"));
    ck_assert_double_lt(pupil_time_s(pupil), 600);
    const IdSet *known = &pupil->desk.shell->preferences.known_keys;
    ck_assert(id_set_has(known, "land") && id_set_has(known, "boost") &&
              !id_set_has(known, "roll-left"));
    pupil_leave(pupil);
}

START_TEST(a_new_player_gives_a_name_and_passes_every_lesson_within_ten_minutes)
{
    for (Seeds it = seeds(1); it.first <= it.last; it.first++) {
        go_through_school(it.first);
    }
}

START_TEST(doing_nothing_passes_no_lesson_nor_its_first_step)
{
    for (LessonId lesson = 0; lesson < LESSON_FIRST_FIGHT; lesson++) {
        Pupil *pupil = begin_lesson(lesson, 1);
        const ScreenText before = pupil->seen;
        wait_for(pupil, seeds(1).full ? LONGEST_LESSON_S : IDLE_S);
        ck_assert(!has_passed(pupil, lesson));
        ck_assert_str_eq(screen_find(pupil->seen.text, "to skip or leave"),
                         screen_find(before.text, "to skip or leave"));
        pupil_leave(pupil);
    }
}

static bool fight_is_over(const Pupil *pupil)
{
    return pupil_sees(pupil, "You won") || pupil_sees(pupil, "Not this time");
}

static bool wins_fight(uint64_t seed, void (*act)(Pupil *), double limit_s)
{
    Pupil *pupil = begin_lesson(LESSON_FIRST_FIGHT, seed);
    while (!fight_is_over(pupil) && pupil_time_s(pupil) < limit_s) {
        act(pupil);
    }
    const bool won = pupil_sees(pupil, "You won");
    ck_assert(won == has_passed(pupil, LESSON_FIRST_FIGHT));
    ck_assert(!won || pupil_sees(pupil, "Play against bots"));
    printf("%s, seed %llu: %s %.0f s\n", act == pupil_work ? "pupil" : "idle",
           (unsigned long long)seed,
           won                    ? "won"
           : fight_is_over(pupil) ? "lost"
                                  : "undecided",
           pupil_time_s(pupil));
    fflush(stdout);
    ck_assert(pupil->desk.shell->preferences.knows_of_school == won);
    if (won) {
        pupil_let_go(pupil);
        desk_press(pupil->desk, GLFW_KEY_ENTER);
        const MatchSetup *next = &pupil->desk.shell->preferences.match;
        ck_assert(pupil->desk.screens->menu.match.open && next->ships == 3 &&
                  next->bot_skill == BOT_EASY && next->ship_class == CLASS_LIGHT);
    }
    pupil_leave(pupil);
    return won;
}

START_TEST(a_slow_and_unsteady_pilot_wins_seven_first_fights_in_ten)
{
    const Seeds all = seeds(3);
    uint64_t wins = 0;
    for (uint64_t seed = all.first; seed <= all.last; seed++) {
        wins += wins_fight(seed, pupil_work, 2 * LONGEST_LESSON_S);
    }
    ck_assert_uint_ge(10 * wins, 7 * (all.last - all.first + 1));
}

START_TEST(a_pilot_who_does_nothing_does_not)
{
    for (Seeds it = seeds(1); it.first <= it.last; it.first++) {
        ck_assert(!wins_fight(it.first, pupil_watch, it.full ? 600 : 3 * IDLE_S));
    }
}

START_TEST(the_card_shows_the_players_own_keys_and_buttons)
{
    Pupil *pupil = begin_lesson(LESSON_LANDING, 1);
    Input *input = &pupil->desk.shell->input;
    input->controls.bindings[ACTION_LAND] = (Binding){{GLFW_KEY_K}};
    wait_for(pupil, 1);
    ck_assert_int_eq(screen_key_for(pupil->seen.text, "Press to land"), GLFW_KEY_K);
    press(pupil, KEY_PAD_X);
    ck_assert(pupil_sees(pupil, "no button"));
    input->controls.bindings[ACTION_LAND].keys[2] = KEY_PAD_GUIDE;
    wait_for(pupil, 1);
    ck_assert_int_eq(screen_key_for(pupil->seen.text, "Press to land"), KEY_PAD_GUIDE);
    ck_assert(!pupil_sees(pupil, "no button"));
    pupil_leave(pupil);
}

START_TEST(the_fight_waits_behind_the_list_of_keys)
{
    Pupil *pupil = begin_lesson(LESSON_FIRST_FIGHT, 1);
    Client *client = pupil->desk.screens->flight.connection.client;
    const int to_keys[] = {GLFW_KEY_ESCAPE, GLFW_KEY_UP, GLFW_KEY_UP, GLFW_KEY_UP, GLFW_KEY_ENTER};
    for (size_t i = 0; i < COUNT_OF(to_keys); i++) {
        press(pupil, to_keys[i]);
    }
    ck_assert(pupil_sees(pupil, "These keys"));
    const double tick = client_scene(client)->tick;
    wait_for(pupil, 1);
    ck_assert_double_eq(client_scene(client)->tick, tick);
    press(pupil, GLFW_KEY_ESCAPE);
    ck_assert_double_gt(client_scene(client)->tick, tick);
    pupil_leave(pupil);
}

START_TEST(a_key_is_not_enough_and_a_crash_brings_a_fresh_ship)
{
    Pupil *pupil = begin_lesson(LESSON_LANDING, 1);
    press(pupil, GLFW_KEY_L);
    press(pupil, GLFW_KEY_L);
    wait_for(pupil, 2);
    ck_assert(pupil_sees(pupil, "Land on the planet"));
    press(pupil, GLFW_KEY_Z);
    ck_assert(pupil_sees(pupil, "The flight assist is off"));
    pupil_point(pupil, vec2(pupil->pointer.x, pupil->pointer.y + 65 * DEGREE / MOUSE_RATE));
    wait_for(pupil, 1);
    pupil_hold(pupil, GLFW_KEY_W, true);
    UNTIL(pupil, pupil_watch, pupil_sees(pupil, "No harm done"), 30);
    pupil_let_go(pupil);
    finish_lesson(pupil);
    pupil_leave(pupil);
}

START_TEST(wandering_off_or_an_empty_tank_brings_one_too_at_the_same_step)
{
    Pupil *pupil = begin_lesson(LESSON_SHOOTING, 1);
    UNTIL(pupil, pupil_work, pupil_sees(pupil, "Find the next one"), LONGEST_LESSON_S);
    pupil_let_go(pupil);
    pupil_hold(pupil, GLFW_KEY_SPACE, true);
    UNTIL(pupil, pupil_watch, pupil_sees(pupil, "a long way off"), 60);
    pupil_let_go(pupil);
    UNTIL(pupil, pupil_watch, pupil_sees(pupil, "Find the next one"), 5);
    pupil_leave(pupil);

    pupil = begin_lesson(LESSON_ORBITING, 1);
    pupil_point(pupil, vec2(pupil->pointer.x, pupil->pointer.y - 80 * DEGREE / MOUSE_RATE));
    pupil_hold(pupil, GLFW_KEY_W, true); /* out to where fuel boils off */
    UNTIL(pupil, pupil_watch, pupil_sees(pupil, "out of fuel"), 120);
    pupil_let_go(pupil);
    UNTIL(pupil, pupil_watch, pupil_sees(pupil, "Go into orbit"), 5);
    const Scene *scene = client_scene(pupil->desk.screens->flight.connection.client);
    ck_assert_double_gt(scene->own_ship->airframe->fuel_share, 0.9);
    pupil_leave(pupil);
}

START_TEST(the_first_ship_is_not_launched_unfinished_and_a_mistake_is_undone)
{
    Pupil *pupil = begin_lesson(LESSON_FIRST_SHIP, 1);
    press(pupil, GLFW_KEY_F5);
    ck_assert(pupil_sees(pupil, "It cannot fly yet"));
    UNTIL(pupil, pupil_work, pupil_sees(pupil, "It needs fuel"), 60);
    press(pupil, GLFW_KEY_1);
    Vec2 muzzle;
    const Camera camera = orbit_camera_view(&pupil->desk.screens->builder.shown_orbit, PIXELS);
    camera_project(&camera, vec3(0, 0, -4.5 * CELL_SIZE), &muzzle);
    pupil_point(pupil, muzzle);
    press(pupil, KEY_MOUSE_LEFT);
    ck_assert(pupil_sees(pupil, "That will not work"));
    UNTIL(pupil, pupil_work, pupil_sees(pupil, "It needs fuel"), 60);
    pupil_leave(pupil);
}

START_TEST(an_old_hand_is_told_of_the_school_and_can_skip_leave_and_see_what_is_passed)
{
    Pupil *pupil = pupil_sit_down(1);
    Preferences *preferences = &pupil->desk.shell->preferences;
    const FilePath released = path_format(FIXTURES "/format-1.client.ini");
    ck_assert(preferences_load(preferences, &released, &(Error){""}));
    screens_open_menu(pupil->desk.screens);
    pupil_point(pupil, vec2(0, 0)); /* off the choices */
    wait_for(pupil, 1);
    ck_assert(pupil_sees(pupil, "New: short lessons"));
    preferences->passed_lessons = (IdSet){"flying, shooting,assist-off , aerobatics"};
    const int to_school[] = {GLFW_KEY_UP, GLFW_KEY_UP, GLFW_KEY_UP, GLFW_KEY_ENTER};
    for (size_t i = 0; i < COUNT_OF(to_school); i++) {
        press(pupil, to_school[i]);
    }
    assert_contains(pupil->seen.text, "brakePassedLandingRefuelandrepaironaplanetOrbiting");
    press(pupil, GLFW_KEY_ENTER);
    for (LessonId lesson = LESSON_LANDING; lesson < LESSON_COUNT; lesson++) {
        ck_assert(pupil_sees(pupil, LESSONS[lesson].name));
        press(pupil, GLFW_KEY_ESCAPE);
        press(pupil, GLFW_KEY_DOWN);
        press(pupil, GLFW_KEY_ENTER);
        ck_assert(!has_passed(pupil, lesson));
    }
    ck_assert(pupil_sees(pupil, "Join a server") && !pupil_sees(pupil, "Go on with"));
    pupil_leave(pupil);
}

START_TEST(the_menu_points_to_a_school_that_was_left_half_way)
{
    Pupil *pupil = pupil_sit_down(1);
    Preferences *preferences = &pupil->desk.shell->preferences;
    preferences->passed_lessons = (IdSet){"flying"};
    preferences->knows_of_school = true;
    for (LessonId lesson = LESSON_FLYING; lesson <= LESSON_SHOOTING; lesson++) {
        screens_open_lesson(pupil->desk.screens, pupil->desk.shell, lesson);
        screens_open_menu(pupil->desk.screens);
        wait_for(pupil, 1);
        ck_assert(pupil_sees(pupil, "Go on with lesson 2") == !has_passed(pupil, lesson));
    }
    pupil_leave(pupil);
}

TEST_MAIN(a_new_player_gives_a_name_and_passes_every_lesson_within_ten_minutes,
          doing_nothing_passes_no_lesson_nor_its_first_step,
          a_slow_and_unsteady_pilot_wins_seven_first_fights_in_ten,
          a_pilot_who_does_nothing_does_not, the_card_shows_the_players_own_keys_and_buttons,
          the_fight_waits_behind_the_list_of_keys,
          a_key_is_not_enough_and_a_crash_brings_a_fresh_ship,
          wandering_off_or_an_empty_tank_brings_one_too_at_the_same_step,
          the_first_ship_is_not_launched_unfinished_and_a_mistake_is_undone,
          the_menu_points_to_a_school_that_was_left_half_way,
          an_old_hand_is_told_of_the_school_and_can_skip_leave_and_see_what_is_passed)
