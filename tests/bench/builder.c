/* Times the builder's frames, with as many parts as a design can have, while the mouse is dragged.
 * That is everything up to the lists that are handed to OpenGL. */
#include <stdio.h>

#include "tests/client/screens/builder_desk.h"
#include "tests/net/samples.h"
#include "tests/support/designs.h"

#define TARGET_MS (1000.0 / 60)

enum {
    SAMPLES = 500
};

/* Of 16 by 16 cells, with the top layer at y = 0. */
static Design slab(int16_t layers)
{
    return hull_block((CellBox){{-8, (int16_t)(1 - layers), -8}, {7, 0, 7}});
}

static void hold_on_top(BuilderDesk *desk, double x, double z)
{
    desk_point(desk, x, 0.5, z);
    desk_press(desk, KEY_MOUSE_LEFT);
}

static void tap_keys(BuilderDesk *desk, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        desk_tap(desk, *keys); /* GLFW numbers these keys as ASCII does */
    }
}

/* From one corner of the slab's top, as far as its depth. */
static void drag_box_to(BuilderDesk *desk, double corner)
{
    desk_tap(desk, GLFW_KEY_TAB);
    hold_on_top(desk, -8, -8);
    desk_point(desk, corner, 0.5, corner);
    desk_release(desk, KEY_MOUSE_LEFT);
}

/* Each of these sets a gesture going, and leaves it unfinished. */
static void begin_filling_box(BuilderDesk *desk)
{
    const Design design = slab(2);
    desk_load(desk, &design, 90);
    drag_box_to(desk, 7);
}

static void begin_huge_box(BuilderDesk *desk)
{
    const Design design = slab(4);
    desk_load(desk, &design, 300);
    tap_keys(desk, "M,.");
    drag_box_to(desk, 50);
}

static void begin_replacing(BuilderDesk *desk)
{
    const Design design = slab(4);
    desk_load(desk, &design, 90);
    tap_keys(desk, "M,.T6I");
    desk_point(desk, -8, 0.15, -8);
    desk_press(desk, KEY_MOUSE_LEFT);
}

/* A ragged ship, with a third of its parts thrusters, is the costliest to appraise. */
static void begin_sliding(BuilderDesk *desk)
{
    Design design;
    design_grow(&design, &(Random){1}, DESIGN_MAX_PARTS, DESIGN_MAX_PARTS / 3);
    desk_load(desk, &design, 90);
    desk_tap(desk, GLFW_KEY_A | WITH_CONTROL);
    hold_on_top(desk, 0, 0);
}

static void begin_pasting(BuilderDesk *desk)
{
    const Design design = slab(2);
    desk_load(desk, &design, 90);
    desk_tap(desk, GLFW_KEY_A | WITH_CONTROL);
    desk_tap(desk, GLFW_KEY_C | WITH_CONTROL);
    desk_event(desk, (InputEvent){.type = INPUT_PASTE});
}

typedef struct {
    const char *name;
    void (*begin)(BuilderDesk *desk);
    Vec3 from, to; /* in cells: where the cursor goes back and forth */
    bool commits;  /* the frame that is timed is the release, which is then undone */
} Job;

static const Job JOBS[] = {
    {"A box of 512 parts on a ship of 512", begin_filling_box, {7, 1.5, 7}, {7, 1.6, 7}, false},
    {"A box far too large, with all mirrors", begin_huge_box, {50, 9, 50}, {50, 40, 50}, false},
    {"Replacing a wall, with all mirrors and the X-ray",
     begin_replacing,
     {5, 0.15, 5},
     {7, 0.15, 7},
     false},
    {"Carrying a copy of 512 parts over 512", begin_pasting, {-3, 0.5, 0}, {3, 0.5, 0}, false},
    {"Dragging all 1,024 parts", begin_sliding, {4, 4, 4}, {-4, 4, 4}, false},
    {"Letting go of them: the edit, the report and the draft",
     begin_sliding,
     {4, 4, 4},
     {-4, 4, 4},
     true},
};

static double time_frame(BuilderDesk *desk, const Job *job, int sample)
{
    const Vec3 at = sample % 2 == 0 ? job->from : job->to;
    const Edit *plan = &desk->builder.plan;
    double start_s = cpu_seconds();
    desk_point(desk, at.x, at.y, at.z);
    double elapsed_s = cpu_seconds() - start_s;
    if (plan->design.part_count < DESIGN_MAX_PARTS ||
        (edit_count(plan, FATE_KEPT) == DESIGN_MAX_PARTS && plan->misfit_count == 0)) {
        fprintf(stderr, "%s: the drag did not take\n", job->name);
        exit(EXIT_FAILURE);
    }
    if (job->commits) {
        start_s = cpu_seconds();
        desk_release(desk, KEY_MOUSE_LEFT);
        elapsed_s = cpu_seconds() - start_s;
        desk_tap(desk, GLFW_KEY_Z | WITH_CONTROL);
        desk_look(desk, 90);
        hold_on_top(desk, 0, 0);
    }
    return elapsed_s * 1e3;
}

static bool run(const Job *job, const char *folder)
{
    BuilderDesk *desk = desk_open(folder);
    job->begin(desk);
    Samples samples_ms = {0};
    for (int i = 0; i < SAMPLES; i++) {
        LIST_APPEND(samples_ms, time_frame(desk, job, i));
    }
    desk_close(desk);
    const Spread spread = samples_finish(&samples_ms);
    printf("| %s | %.1f | %.1f%s |\n", job->name, spread.median, spread.p99,
           spread.p99 < TARGET_MS ? "" : " **MISSED**");
    return spread.p99 < TARGET_MS;
}

/* Its drafts go in a folder under the current one. */
int main(void)
{
    puts("| A frame of | Median, ms | 99th percentile, ms |\n|---|---|---|");
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(JOBS); i++) {
        met &= run(&JOBS[i], "bench-builder");
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
