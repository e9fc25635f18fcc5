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
    RecordAttempt attempt;
} Raceway;

static Raceway *open_raceway(Mode mode)
{
    Raceway *raceway = memory_allocate(1, sizeof *raceway);
    raceway->rules = rules_standard();
    raceway->mode = mode_briefing(mode);
    raceway->scene = (Scene){.rules = &raceway->rules,
                             .mode = &raceway->mode,
                             .orbits = &raceway->orbits,
                             .own_ship = &raceway->ship,
                             .round = {.number = 1, .course = "Test"}};
    return raceway;
}

static void close_raceway(Raceway *raceway)
{
    ck_assert(record_book_close(&raceway->book, &(Error){""}));
    free(raceway);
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

static void go_to(Raceway *raceway, double tick, uint64_t start_tick)
{
    const Motion moon = on_the_line(floor(tick), SEPARATION, 0);
    raceway->orbits = (Orbits){raceway->planets, .count = 2, .anchor_count = 2};
    raceway->orbits.planets[0] = (Planet){.mass = 1e15, .radius = 300};
    raceway->orbits.planets[1] =
        (Planet){.position = moon.position, .velocity = moon.velocity, .mass = 1, .radius = 100};
    raceway->ship.centre =
        on_the_line(tick, SPEED * (tick - (double)start_tick) * TICK_SECONDS, SPEED);
    raceway->scene.tick = tick;
}

/* In a new round, with one gate halfway and one at the end. */
static void race(Raceway *raceway, uint64_t start_tick, uint32_t time_ticks, uint32_t leaves_at)
{
    raceway->scene.round.number++;
    for (int frame = 0; frame * FRAME_TICKS < leaves_at + FRAME_TICKS; frame++) {
        const double clock = frame * FRAME_TICKS;
        go_to(raceway, (double)start_tick + clock, start_tick);
        const StageProgress progress = {(uint32_t)(2 * clock / time_ticks), start_tick,
                                        clock >= time_ticks ? time_ticks : 0};
        attempt_follow(&raceway->attempt, &raceway->book, &raceway->scene, progress, 0);
    }
}

START_TEST(the_ghost_flies_the_best_run_however_far_the_course_has_turned)
{
    static const uint32_t TIMES[] = {600, 7000}; /* the second fills the track twice over */
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        Raceway *raceway = open_raceway(MODE_RACE);
        race(raceway, START_TICK, TIMES[i], TIMES[i]);
        ck_assert(raceway->attempt.note.beaten);
        const uint64_t later = START_TICK + 12345;
        race(raceway, later, 2 * TIMES[i], 0);
        GhostPose ghost;
        for (int tenth = 0; tenth < 10; tenth++) {
            go_to(raceway, (double)later + 0.4 + TIMES[i] * tenth / 10.0, later);
            ck_assert(attempt_ghost(&raceway->attempt, &raceway->scene, &ghost));
            ck_assert_double_lt(vec3_distance(ghost.position, raceway->ship.centre.position), 0.02);
            ck_assert_double_gt(fabs(quat_dot(ghost.orientation, raceway->ship.centre.orientation)),
                                1 - 1e-9);
        }
        go_to(raceway, (double)later + TIMES[i] + 30, later);
        ck_assert(!attempt_ghost(&raceway->attempt, &raceway->scene, &ghost));
        close_raceway(raceway);
    }
}

START_TEST(a_split_is_against_the_best_run_and_a_slower_one_is_not_kept)
{
    Raceway *raceway = open_raceway(MODE_RACE);
    const RecordNote *note = &raceway->attempt.note;
    race(raceway, START_TICK, 600, 600);
    ck_assert(!note->has_split);
    race(raceway, 5000, 840, 500);
    ck_assert(note->has_split && !note->beaten);
    ck_assert_double_eq_tol(note->split_s, 2, 0.05);
    race(raceway, 7000, 840, 840);
    ck_assert(!note->beaten && raceway->book.records.items[0].time_ticks == 600);
    race(raceway, 9000, 540, 540);
    ck_assert(note->beaten && note->time_ticks == 600);
    ck_assert_double_eq_tol(note->split_s, -1, 1e-9);

    raceway->scene.round.course[0] = '\0';
    race(raceway, 11000, 300, 300);
    ck_assert(!note->beaten && raceway->book.records.count == 1);
    ck_assert_uint_eq(raceway->book.records.items[0].time_ticks, 540);
    close_raceway(raceway);
}

START_TEST(a_wave_counts_once_the_pilot_has_flown_in_it)
{
    Raceway *raceway = open_raceway(MODE_SURVIVAL);
    Scene *scene = &raceway->scene;
    scene->round.stage = 3;
    attempt_follow(&raceway->attempt, &raceway->book, scene, (StageProgress){0}, 0);
    scene->round.number++;
    attempt_follow(&raceway->attempt, &raceway->book, scene, (StageProgress){0}, 0);
    ck_assert(!raceway->attempt.note.beaten && raceway->attempt.note.stage == 3);
    scene->round.stage = 4;
    scene->own_ship = NULL;
    attempt_follow(&raceway->attempt, &raceway->book, scene, (StageProgress){0}, 0);
    ck_assert(!raceway->attempt.note.beaten);
    scene->own_ship = &raceway->ship;
    attempt_follow(&raceway->attempt, &raceway->book, scene, (StageProgress){0}, 0);
    ck_assert(raceway->attempt.note.beaten && raceway->book.records.items[0].stage == 4);
    close_raceway(raceway);
}

TEST_MAIN(the_ghost_flies_the_best_run_however_far_the_course_has_turned,
          a_split_is_against_the_best_run_and_a_slower_one_is_not_kept,
          a_wave_counts_once_the_pilot_has_flown_in_it)
