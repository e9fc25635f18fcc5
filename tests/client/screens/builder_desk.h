/* The builder with no window, worked by the events that a window would queue. */
#pragma once

#include "client/screens/builder/builder_screen.h"
#include "tests/client/screens/shell.h"

typedef struct {
    Shell *shell;
    BuilderScreen builder;
    Route route; /* of the last frame */
} BuilderDesk;

static inline void desk_frame(BuilderDesk *desk)
{
    Shell *shell = desk->shell;
    input_begin_frame(&shell->input, true);
    ui_begin(&shell->ui, PIXELS, shell->ui.time_s + shell->frame_s);
    desk->route = builder_screen_frame(&desk->builder, shell);
}

static inline void desk_event(BuilderDesk *desk, InputEvent event)
{
    input_queue(&desk->shell->input, event);
    desk_frame(desk);
}

/* At cell 0, 0, 0, from a distance in metres. */
static inline void desk_look(BuilderDesk *desk, double distance)
{
    desk->builder.orbit.focus = VEC3_ZERO;
    desk->builder.orbit.distance = distance;
    desk->builder.shown_orbit = desk->builder.orbit;
    desk_frame(desk);
}

static inline void desk_load(BuilderDesk *desk, const Design *design, double distance)
{
    document_adopt(&desk->builder.document, design);
    desk_look(desk, distance);
}

/* Its drafts go under the folder. */
static inline BuilderDesk *desk_open(const char *folder)
{
    BuilderDesk *desk = memory_allocate(1, sizeof *desk);
    desk->shell = open_shell();
    desk->shell->hangar = (Hangar){.ships = path_format("%s/ships", folder),
                                   .drafts = path_format("%s/drafts", folder)};
    builder_screen_init(&desk->builder, desk->shell, NULL, &(Error){""});
    return desk;
}

static inline void desk_close(BuilderDesk *desk)
{
    builder_screen_free(&desk->builder);
    close_shell(desk->shell);
    free(desk);
}

/* At a place in the design, in cells. */
static inline void desk_point(BuilderDesk *desk, double x, double y, double z)
{
    const Camera camera = orbit_camera_view(&desk->builder.shown_orbit, PIXELS);
    InputEvent event = {.type = INPUT_POINTER};
    camera_project(&camera, vec3_scale(vec3(x, y, z), CELL_SIZE), &event.place);
    desk_event(desk, event);
}

/* The key may be WITH_CONTROL. */
static inline void desk_press(BuilderDesk *desk, int key)
{
    const int plain = key & ~WITH_CONTROL;
    desk_event(desk, (InputEvent){INPUT_PRESS, plain, .shortcut = key == plain ? 0 : plain});
}

static inline void desk_release(BuilderDesk *desk, int key)
{
    desk_event(desk, (InputEvent){INPUT_RELEASE, .key = key & ~WITH_CONTROL});
}

static inline void desk_tap(BuilderDesk *desk, int key)
{
    desk_press(desk, key);
    desk_release(desk, key);
}

/* Hull in every cell of a box, but for the core at 0, 0, 0. */
static inline Design hull_block(CellBox box)
{
    Design design = {"Block", 1, {{.type = PART_CORE}}};
    for (int16_t x = box.low.x; x <= box.high.x; x++) {
        for (int16_t y = box.low.y; y <= box.high.y; y++) {
            for (int16_t z = box.low.z; z <= box.high.z; z++) {
                if (x != 0 || y != 0 || z != 0) {
                    design.parts[design.part_count++] = (Part){{x, y, z}, .type = PART_HULL};
                }
            }
        }
    }
    return design;
}
