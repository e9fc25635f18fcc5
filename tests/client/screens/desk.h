/* All the screens, with a data folder of their own, and a player's hands on the keys. */
#pragma once

#include "protocol/files/ship_file.h"
#include "tests/client/screens/frames.h"
#include "tests/shared/platform/scratch_files.h"

typedef struct {
    Shell *shell;
    Screens *screens;
} Desk;

static inline Desk desk_open(void)
{
    const Desk desk = {open_shell(), memory_allocate(1, sizeof(Screens))};
    desk.shell->data_folder = in_scratch("data");
    desk.shell->hangar = hangar_at(&desk.shell->data_folder);
    desk.shell->preferences.match.asteroids = 0;
    desk.shell->preferences.match.ships = 2;
    desk.shell->preferences.match.records = false;
    ck_assert(folder_create(&desk.shell->hangar.ships, &(Error){""}));
    return desk;
}

static inline void desk_close(Desk desk)
{
    screens_free(desk.screens);
    free(desk.screens);
    close_shell(desk.shell);
}

static inline void desk_frame(Desk desk)
{
    run_frame(desk.screens, desk.shell);
    desk.shell->portraits.sitting_count = 0; /* as if they had been painted */
}

/* One frame sees what is queued, and the next does what that has asked for. */
static inline void desk_settle(Desk desk)
{
    desk_frame(desk);
    desk_frame(desk);
}

/* The key may have WITH_CONTROL. It runs the one frame that sees the press. */
static inline void desk_press(Desk desk, int key)
{
    const int bare = key & ~WITH_CONTROL;
    desk_settle(desk);
    input_queue(&desk.shell->input,
                (InputEvent){INPUT_PRESS, .key = bare, .shortcut = key != bare ? bare : 0});
    desk_frame(desk);
    input_queue(&desk.shell->input, (InputEvent){INPUT_RELEASE, .key = bare});
}

static inline void desk_type(Desk desk, const char *ascii)
{
    for (; *ascii != '\0'; ascii++) {
        input_queue(&desk.shell->input,
                    (InputEvent){INPUT_CHARACTER, .character = (uint8_t)*ascii});
    }
    desk_settle(desk);
}

static inline void desk_drop(Desk desk, const FilePath *file)
{
    input_drop(&desk.shell->input, file->text, 1);
    desk_settle(desk);
}

/* A stock ship with one part painted, so that it is the player's own. */
static inline Design own_ship(const char *name, int stock, Paint paint)
{
    Design design;
    stock_design(stock, &design);
    snprintf(design.name, sizeof design.name, "%s", name);
    design.parts[1].paint = (uint8_t)paint;
    return design;
}

static inline FilePath desk_save(Desk desk, const Design *design)
{
    const FilePath file = hangar_ship_path(&desk.shell->hangar, design->name);
    ck_assert(ship_file_save(&file, design, &(Error){""}));
    return file;
}

static inline void assert_hangar_has(Desk desk, const char *name, const Design *design)
{
    Design saved;
    Error error = {""};
    ck_assert_msg(ship_file_load(hangar_ship_path(&desk.shell->hangar, name).text, &saved, &error),
                  "%s", error.message);
    ck_assert_str_eq(saved.name, name);
    ck_assert(design_same_parts(&saved, design));
}

static inline uint32_t count_ships(const FilePath *folder)
{
    FileList files = {0};
    folder_list(folder, SHIP_EXTENSION, &files);
    free(files.items);
    return files.count;
}
