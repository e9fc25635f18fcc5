#include "client/screens/flight/attempt.h"
#include "shared/game/modes/mode.h"
#include "tests/support/suite.h"

#define SEPARATION 2000.0 /* m */
#define PAIR_SPIN 0.02    /* rad/s */
#define SPEED 50.0        /* m/s */
#define FRAME_TICKS 2.3
#define START_TICK 1000

/* A planet at the origin, a moon that circles it, and a pilot who flies straight at the moon. */
typedef struct {
    Rules rules;
    ModeBriefing mode;
    Planet planets[2];
    Orbits orbits;
    SceneCraft ship;
    Scene scene;
    RecordBook book;
    Attempt attempt;
} Circuit;

static Circuit *open_circuit(Mode mode)
{
    Circuit *circuit = memory_allocate(1, sizeof *circuit);
    circuit->rules = rules_standard();
    circuit->mode = mode_briefing(mode);
    circuit->scene = (Scene){.rules = &circuit->rules,
                             .mode = &circuit->mode,
                             .orbits = &circuit->orbits,
                             .own_ship = &circuit->ship,
                             .round = {.number = 1, .course = "Test"}};
    return circuit;
}

static void close_circuit(Circuit *circuit)
{
    ck_assert(record_book_close(&circuit->book, &(Error){""}));
    free(circuit);
}

/* That far from the planet toward the moon, and going outward at that speed. */
static Motion on_the_line(double tick, double distance, double speed)
{
    const Vec3 spin = {0, PAIR_SPIN, 0};
    const Quat turn = quat_from_axis_angle(VEC3_UP, PAIR_SPIN * tick * TICK_SECONDS);
    const Vec3 out = quat_rotate(turn, vec3(1, 0, 0));
    const Vec3 position = vec3_scale(out, distance);
    return (Motion){position, vec3_add_scaled(vec3_cross(spin, position), out, speed), turn, spin};
}

static void go_to(Circuit *circuit, double tick, uint64_t start_tick)
{
    const Motion moon = on_the_line(floor(tick), SEPARATION, 0);
    circuit->orbits = (Orbits){circuit->planets, .count = 2, .anchor_count = 2};
    circuit->orbits.planets[0] = (Planet){.mass = 1e15, .radius = 300};
    circuit->orbits.planets[1] =
        (Planet){.position = moon.position, .velocity = moon.velocity, .mass = 1, .radius = 100};
    circuit->ship.centre =
        on_the_line(tick, SPEED * (tick - (double)start_tick) * TICK_SECONDS, SPEED);
    circuit->scene.tick = tick;
}

/* In a new round, with one gate halfway and one at the end. */
static void race(Circuit *circuit, uint64_t start_tick, uint32_t time_ticks, uint32_t leaves_at)
{
    circuit->scene.round.number++;
    for (int frame = 0; frame * FRAME_TICKS < leaves_at + FRAME_TICKS; frame++) {
        const double clock = frame * FRAME_TICKS;
        go_to(circuit, (double)start_tick + clock, start_tick);
        const StageProgress progress = {(uint32_t)(2 * clock / time_ticks), start_tick,
                                        clock >= time_ticks ? time_ticks : 0};
        attempt_follow(&circuit->attempt, &circuit->book, &circuit->scene, progress, 0);
    }
}

START_TEST(the_ghost_flies_the_best_run_however_far_the_course_has_turned)
{
    static const uint32_t TIMES[] = {600, 7000}; /* the second fills the track twice over */
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        Circuit *circuit = open_circuit(MODE_RACE);
        race(circuit, START_TICK, TIMES[i], TIMES[i]);
        ck_assert(circuit->attempt.note.beaten);
        const uint64_t later = START_TICK + 12345;
        race(circuit, later, 2 * TIMES[i], 0);
        GhostPose ghost;
        for (int tenth = 0; tenth < 10; tenth++) {
            go_to(circuit, (double)later + 0.4 + TIMES[i] * tenth / 10.0, later);
            ck_assert(attempt_ghost(&circuit->attempt, &circuit->scene, &ghost));
            ck_assert_double_lt(vec3_distance(ghost.position, circuit->ship.centre.position), 0.02);
            ck_assert_double_gt(fabs(quat_dot(ghost.orientation, circuit->ship.centre.orientation)),
                                1 - 1e-9);
        }
        go_to(circuit, (double)later + TIMES[i] + 30, later);
        ck_assert(!attempt_ghost(&circuit->attempt, &circuit->scene, &ghost));
        close_circuit(circuit);
    }
}

START_TEST(a_split_is_against_the_best_run_and_a_slower_one_is_not_kept)
{
    Circuit *circuit = open_circuit(MODE_RACE);
    const RecordNote *note = &circuit->attempt.note;
    race(circuit, START_TICK, 600, 600);
    ck_assert(!note->has_split);
    race(circuit, 5000, 840, 500);
    ck_assert(note->has_split && !note->beaten);
    ck_assert_double_eq_tol(note->split_s, 2, 0.05);
    race(circuit, 7000, 840, 840);
    ck_assert(!note->beaten && circuit->book.records.items[0].time_ticks == 600);
    race(circuit, 9000, 540, 540);
    ck_assert(note->beaten && note->time_ticks == 600);
    ck_assert_double_eq_tol(note->split_s, -1, 1e-9);

    circuit->scene.round.course[0] = '\0';
    race(circuit, 11000, 300, 300);
    ck_assert(!note->beaten && circuit->book.records.count == 1);
    ck_assert_uint_eq(circuit->book.records.items[0].time_ticks, 540);
    close_circuit(circuit);
}

START_TEST(a_wave_counts_once_the_pilot_has_flown_in_it)
{
    Circuit *circuit = open_circuit(MODE_SURVIVAL);
    Scene *scene = &circuit->scene;
    scene->round.stage = 3;
    attempt_follow(&circuit->attempt, &circuit->book, scene, (StageProgress){0}, 0);
    scene->round.number++;
    attempt_follow(&circuit->attempt, &circuit->book, scene, (StageProgress){0}, 0);
    ck_assert(!circuit->attempt.note.beaten && circuit->attempt.note.stage == 3);
    scene->round.stage = 4;
    scene->own_ship = NULL;
    attempt_follow(&circuit->attempt, &circuit->book, scene, (StageProgress){0}, 0);
    ck_assert(!circuit->attempt.note.beaten);
    scene->own_ship = &circuit->ship;
    attempt_follow(&circuit->attempt, &circuit->book, scene, (StageProgress){0}, 0);
    ck_assert(circuit->attempt.note.beaten && circuit->book.records.items[0].stage == 4);
    close_circuit(circuit);
}

TEST_MAIN(the_ghost_flies_the_best_run_however_far_the_course_has_turned,
          a_split_is_against_the_best_run_and_a_slower_one_is_not_kept,
          a_wave_counts_once_the_pilot_has_flown_in_it)
