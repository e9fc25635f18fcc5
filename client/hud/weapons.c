/* What each trigger fires, and whether it is ready to. */
#include <ctype.h>
#include <stdio.h>

#include "client/flight/armament.h"
#include "client/hud/hud.h"
#include "client/hud/status_text.h"

#define PADDING 10.0
#define KEY_ROW 16.0
#define BATTERY_ROW 20.0
#define MARK_COLUMN 26.0
#define NAME_COLUMN 108.0

enum {
    LISTED_BATTERIES = 4,                     /* of a group */
    QUICK_RELOAD_TICKS = TICKS_PER_SECOND / 4 /* a bar for one this quick would only flicker */
};

static uint32_t listed(const FireGroup *list)
{
    return list->count < LISTED_BATTERIES ? list->count : LISTED_BATTERIES;
}

static double height_of(const FireGroup *list)
{
    return list->count > 0 ? KEY_ROW + listed(list) * BATTERY_ROW + GAP : 0;
}

static void draw_missiles(Ui *ui, Rect row, const Scene *scene)
{
    const CombatStatus *combat = &scene->combat;
    const bool tracking = combat->lock_target != NO_SEAT;
    const bool firm = tracking && combat->lock_share >= 1;
    text_in(&ui->canvas, rect_cut_left(&row, NAME_COLUMN, 0),
            (TextStyle){13, .colour = combat->missiles > 0 ? COLOUR_TEXT : COLOUR_MUTED},
            "Missiles %u/%u", combat->missiles, airframe_magazine(scene->own_ship->airframe));
    text_in(&ui->canvas, row,
            (TextStyle){SIZE_CAPTION,
                        firm       ? COLOUR_GOOD
                        : tracking ? COLOUR_TEXT
                                   : COLOUR_MUTED,
                        ALIGN_RIGHT, .weight = WEIGHT_BOLD},
            "%s", launcher_text(scene));
}

static void draw_guns(Ui *ui, Rect row, const Battery *guns, uint8_t reload_left)
{
    const PartFigures *figures = guns->figures;
    char name[PART_NAME_SIZE];
    snprintf(name, sizeof name, "%s", figures->name);
    name[0] = (char)toupper((unsigned char)name[0]);
    text_in(&ui->canvas, rect_cut_left(&row, NAME_COLUMN, 0),
            (TextStyle){13, .colour = COLOUR_TEXT}, "%s ×%u", name, guns->count);
    const double loaded = figures->reload_ticks > QUICK_RELOAD_TICKS
                              ? 1 - (double)reload_left / figures->reload_ticks
                              : 1;
    ui_bar(ui, rect_around(rect_centre(row), row.width, 5), loaded,
           loaded < 1 ? COLOUR_WARNING : COLOUR_GOOD);
}

static void draw_group(Ui *ui, Rect area, const Scene *scene, uint8_t group, const FireGroup *list)
{
    char key[KEY_NAME_SIZE];
    key_name(input_hinted_key(ui->input, ACTION_FIRE + group), key);
    const Rect mark = rect_cut_left(&area, MARK_COLUMN, 0);
    if (fire_group_main_guns(list) != NULL) {
        hud_draw_group_mark(&ui->canvas, vec2(mark.x + 8, mark.y + KEY_ROW), group, 10,
                            COLOUR_TEXT);
    } else {
        canvas_ring(&ui->canvas, vec2(mark.x + 8, mark.y + KEY_ROW), 7, 1.8, COLOUR_TEXT);
    }
    ui_caption(ui, rect_cut_top(&area, KEY_ROW, 0), key);
    for (uint32_t i = 0; i < listed(list); i++) {
        const Battery *battery = &list->batteries[i];
        const Rect row = rect_cut_top(&area, BATTERY_ROW, 0);
        if (part_weapon(battery->figures) == WEAPON_LAUNCHER) {
            draw_missiles(ui, row, scene);
        } else {
            draw_guns(ui, row, battery, scene->reload[group][battery->type]);
        }
    }
}

void hud_draw_weapons(Ui *ui, const Scene *scene, Rect below)
{
    FireGroup lists[FIRE_GROUP_COUNT];
    double height = 0;
    for (uint8_t group = 0; group < (uint8_t)FIRE_GROUP_COUNT; group++) {
        fire_group_list(scene->own_ship->airframe, group, &lists[group]);
        height += height_of(&lists[group]);
    }
    if (!scene->rules->catalogue.fire_groups || height == 0) {
        return;
    }
    height += 2 * PADDING - GAP;
    const Rect panel = {below.x, below.y - GAP - height, below.width, height};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, PADDING);
    for (uint8_t group = 0; group < (uint8_t)FIRE_GROUP_COUNT; group++) {
        if (lists[group].count > 0) {
            draw_group(ui, rect_cut_top(&inside, height_of(&lists[group]), 0), scene, group,
                       &lists[group]);
        }
    }
}
