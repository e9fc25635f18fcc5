#include <string.h>

#include "shared/math/random.h"
#include "shared/physics/packed_grid.h"
#include "tests/support/suite.h"

enum {
    BOXES = 500
};

typedef struct {
    Box boxes[BOXES];
    uint8_t visits[BOXES][BOXES]; /* by the lower id, then the higher */
} Survey;

static bool note_visit(void *context, uint32_t seeker, uint32_t found)
{
    Survey *survey = context;
    survey->visits[seeker < found ? seeker : found][seeker < found ? found : seeker]++;
    return false;
}

/* Radii and speeds each span six orders of magnitude. */
static Box random_box(Random *random, Vec3 region, double scale)
{
    const Vec3 start = vec3_add(region, random_in_ball(random, 300 * scale));
    const double radius = scale * pow(10, random_between(random, -4, 2));
    const double travel = scale * pow(10, random_between(random, -3.5, 2.5));
    const Vec3 end = vec3_add_scaled(start, random_direction(random), travel);
    return box_widened(box_including((Box){start, start}, end), radius);
}

static bool overlap_by_brute_force(Box a, Box b)
{
    for (int axis = 0; axis < 3; axis++) {
        if (fmax(vec3_component(a.low, axis), vec3_component(b.low, axis)) >
            fmin(vec3_component(a.high, axis), vec3_component(b.high, axis))) {
            return false;
        }
    }
    return true;
}

/* Every overlapping pair must have been visited `times` times, and no other. */
static void check_survey(Survey *survey, int times)
{
    int pairs = 0;
    int wrong = 0;
    for (int i = 0; i < BOXES; i++) {
        for (int j = i + 1; j < BOXES; j++) {
            const bool overlap = overlap_by_brute_force(survey->boxes[i], survey->boxes[j]);
            pairs += overlap;
            wrong += survey->visits[i][j] != overlap * times;
        }
    }
    ck_assert_int_gt(pairs, 50);
    ck_assert_int_eq(wrong, 0);
    memset(survey->visits, 0, sizeof survey->visits);
}

START_TEST(finds_exactly_what_brute_force_finds_before_and_after_moves)
{
    Survey *survey = memory_allocate(1, sizeof *survey);
    BroadPhase grid;
    broad_phase_init(&grid, BOXES);
    int64_t budget = INT64_MAX;
    const PairVisitor visitor = {note_visit, survey, &budget, NULL};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        const double scale = pow(10, random_between(&random, -3, 6));
        const Vec3 region = random_in_ball(&random, seed % 2 == 0 ? 0 : 1e6 * scale);
        broad_phase_clear(&grid, 32);
        for (uint32_t id = 0; id < BOXES; id++) {
            survey->boxes[id] = random_box(&random, region, scale);
            broad_phase_add(&grid, id, survey->boxes[id]);
        }
        broad_phase_pairs(&grid, &visitor);
        check_survey(survey, 1);

        for (int move = 0; move < BOXES; move++) {
            const uint32_t id = random_below(&random, BOXES);
            survey->boxes[id] = random_box(&random, region, move % 50 == 0 ? 30 * scale : scale);
            broad_phase_move(&grid, id, survey->boxes[id]);
        }
        for (uint32_t id = 0; id < BOXES; id++) {
            broad_phase_neighbours(&grid, id, &visitor);
        }
        check_survey(survey, 2);
    }
    broad_phase_free(&grid);
    free(survey);
}

START_TEST(so_does_the_packed_grid_whatever_its_cells)
{
    Survey *survey = memory_allocate(1, sizeof *survey);
    PackedGrid grid;
    packed_grid_init(&grid, BOXES / 10);
    int64_t budget = INT64_MAX;
    const PairVisitor visitor = {note_visit, survey, &budget, NULL};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        const double scale = pow(10, random_between(&random, -1, 3));
        const Vec3 region = random_in_ball(&random, seed % 2 == 0 ? 0 : 1e6 * scale);
        packed_grid_clear(&grid, seed % 3 == 0 ? 1 : BOXES, pow(10, random_between(&random, 0, 3)));
        for (uint32_t id = 0; id < BOXES; id++) {
            survey->boxes[id] = random_box(&random, region, scale);
            packed_grid_search(&grid, id, &survey->boxes[id], &visitor);
            packed_grid_insert(&grid, id, &survey->boxes[id]);
        }
        check_survey(survey, 1);

        for (int move = 0; move < BOXES; move++) {
            const uint32_t id = random_below(&random, BOXES);
            survey->boxes[id] = random_box(&random, region, move % 50 == 0 ? 30 * scale : scale);
            packed_grid_move(&grid, id, &survey->boxes[id]);
        }
        for (uint32_t id = 0; id < BOXES; id++) {
            packed_grid_search(&grid, id, &survey->boxes[id], &visitor);
        }
        check_survey(survey, 2);
    }
    packed_grid_free(&grid);
    free(survey);
}

TEST_MAIN(finds_exactly_what_brute_force_finds_before_and_after_moves,
          so_does_the_packed_grid_whatever_its_cells)
