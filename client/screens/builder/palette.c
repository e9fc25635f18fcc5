/* The builder's palette of parts, paints or groups, and the number keys that choose from it. */
#include <stdio.h>

#include "client/screens/builder/tools.h"

#define CAPTION_HEIGHT 22.0
#define STRIP_HEIGHT 14.0 /* under a picture, for its key */

enum {
    DIGIT_SLOTS = 10,
    KEYED_SLOTS =
        12, /* the next ten are the digits with the reverse key, and the rest have no key */
    LEAST_COLUMNS = 4,
};

typedef enum {
    PAGE_PARTS,
    PAGE_PAINTS,
    PAGE_GROUPS,
} PalettePage;

typedef enum {
    SHELF_STRUCTURE,
    SHELF_DRIVE,
    SHELF_WEAPONS,
    SHELF_COUNT
} Shelf;

/* Later types follow these, in the catalogue's order. */
static const PartType FIRST_PARTS[DIGIT_SLOTS] = {
    PART_HULL,     PART_WEDGE,          PART_ARMOUR, PART_TANK,   PART_SMALL_THRUSTER,
    PART_THRUSTER, PART_LARGE_THRUSTER, PART_GUN,    PART_CANNON, PART_CORE,
};

static PalettePage page_of(Tool tool)
{
    return tool == TOOL_PAINT ? PAGE_PAINTS : tool == TOOL_GROUP ? PAGE_GROUPS : PAGE_PARTS;
}

static int slot_count(PalettePage page)
{
    return page == PAGE_PARTS ? PART_TYPE_COUNT : page == PAGE_PAINTS ? PAINT_COUNT : DIGIT_SLOTS;
}

/* Slots are numbered as their keys are: 1 to 9, then 0. */
static unsigned slot_digit(int slot)
{
    return (unsigned)(slot + 1) % DIGIT_SLOTS;
}

static Action slot_action(int slot)
{
    return (Action)(slot < DIGIT_SLOTS ? ACTION_SLOT_1 + slot
                                       : ACTION_SLOT_11 + slot - DIGIT_SLOTS);
}

static PartType slot_part(int slot)
{
    return slot < DIGIT_SLOTS ? FIRST_PARTS[slot] : (PartType)slot;
}

/* By its figures, so that a new type needs no entry here. */
static Shelf slot_shelf(PalettePage page, int slot)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[slot_part(slot)];
    return page != PAGE_PARTS                         ? SHELF_STRUCTURE
           : figures->shot_speed > 0                  ? SHELF_WEAPONS
           : figures->thrust > 0 || figures->fuel > 0 ? SHELF_DRIVE
                                                      : SHELF_STRUCTURE;
}

static bool slot_is_chosen(const Brush *brush, int slot)
{
    const PalettePage page = page_of(brush->tool);
    return page == PAGE_PARTS    ? brush->type == slot_part(slot)
           : page == PAGE_PAINTS ? brush->paint == (Paint)slot
                                 : brush->group == slot_digit(slot);
}

static void choose_slot(BuilderScreen *builder, int slot)
{
    Brush *brush = &builder->brush;
    if (brush->tool == TOOL_PAINT) {
        brush->paint = (Paint)slot;
    } else if (brush->tool == TOOL_GROUP) {
        brush->group = (uint8_t)slot_digit(slot);
    } else {
        brush_choose_type(brush, slot_part(slot));
        builder_choose_tool(builder, brush->tool == TOOL_REPLACE ? TOOL_REPLACE : TOOL_BUILD);
    }
}

void builder_use_slot_keys(BuilderScreen *builder, const Ui *ui)
{
    const int count = slot_count(page_of(builder->brush.tool));
    for (int slot = 0; slot < KEYED_SLOTS && slot < count; slot++) {
        const int later = KEYED_SLOTS + slot;
        if (ui_key(ui, slot_action(slot))) {
            const bool shifted = input_held(ui->input, ACTION_REVERSE) && slot < DIGIT_SLOTS;
            choose_slot(builder, shifted && later < count ? later : slot);
        }
    }
}

static void draw_slot_key(Ui *ui, Rect rect, int slot)
{
    char key[KEY_NAME_SIZE] = "";
    if (slot < DIGIT_SLOTS) {
        snprintf(key, sizeof key, "%u", slot_digit(slot));
    } else if (slot < KEYED_SLOTS) {
        key_name(input_hinted_key(ui->input, slot_action(slot)), key);
    } else if (slot < KEYED_SLOTS + DIGIT_SLOTS) {
        snprintf(key, sizeof key, "⇧%u", slot_digit(slot - KEYED_SLOTS));
    }
    text_in(&ui->canvas, rect, (TextStyle){11, COLOUR_MUTED, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
            "%s", key);
}

static void draw_slot(Ui *ui, Rect tile, PalettePage page, int slot)
{
    Canvas *canvas = &ui->canvas;
    const Rect rect = rect_cut_top(&tile, tile.width, 0);
    const Rect strip = {tile.x + 5, tile.y - 3, tile.width - 10, tile.height};
    if (page == PAGE_PARTS) {
        canvas_part_icon(canvas, rect_inset(rect, 1),
                         STANDARD_CATALOGUE.parts[slot_part(slot)].shape);
    } else if (page == PAGE_PAINTS) {
        canvas_disc(canvas, rect_centre(rect), 14, paint_colour((Paint)slot, team_colour(0)));
    } else {
        text_in(canvas, rect, (TextStyle){20, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                slot_digit(slot) == 0 ? "–" : "%u", slot_digit(slot));
    }
    draw_slot_key(ui, strip, slot);
}

static int shelf_rows(PalettePage page, Shelf shelf, int columns)
{
    int count = 0;
    for (int slot = 0; slot < slot_count(page); slot++) {
        count += slot_shelf(page, slot) == shelf;
    }
    return (count + columns - 1) / columns;
}

/* As few as let every slot fit, so the pictures shrink as the catalogue grows. */
static int count_columns(PalettePage page, Rect area)
{
    for (int columns = LEAST_COLUMNS;; columns++) {
        int rows = 0;
        for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
            rows += shelf_rows(page, shelf, columns);
        }
        const double pitch = (area.width + BUILDER_BUTTON_GAP) / columns;
        if (rows * (pitch + STRIP_HEIGHT) + (int)SHELF_COUNT * CAPTION_HEIGHT <= area.height ||
            columns >= slot_count(page)) {
            return columns;
        }
    }
}

/* Sets `noted` to the slot under the cursor, if there is one. */
static void draw_shelf(BuilderScreen *builder, Ui *ui, Rect *area, Shelf shelf, int columns,
                       int *noted)
{
    static const char *const NAMES[SHELF_COUNT] = {"STRUCTURE", "FUEL AND THRUST", "WEAPONS"};
    const PalettePage page = page_of(builder->brush.tool);
    const int rows = shelf_rows(page, shelf, columns);
    if (rows == 0) {
        return;
    }
    builder_caption(ui, area,
                    page == PAGE_PARTS    ? NAMES[shelf]
                    : page == PAGE_PAINTS ? "PAINTS"
                                          : "GROUPS");
    const double pitch = (area->width + BUILDER_BUTTON_GAP) / columns;
    const Rect grid = rect_cut_top(area, rows * (pitch + STRIP_HEIGHT), 0);
    for (int slot = 0, place = 0; slot < slot_count(page); slot++) {
        if (slot_shelf(page, slot) != shelf) {
            continue;
        }
        const int row = place / columns;
        const Rect rect = {grid.x + place++ % columns * pitch,
                           grid.y + row * (pitch + STRIP_HEIGHT), pitch - BUILDER_BUTTON_GAP,
                           pitch - BUILDER_BUTTON_GAP + STRIP_HEIGHT};
        const bool lit =
            slot_is_chosen(&builder->brush, slot) && builder->brush.tool != TOOL_REMOVE;
        if (ui_tile(ui, rect, lit)) {
            choose_slot(builder, slot);
        }
        draw_slot(ui, rect, page, slot);
        *noted = ui_hovers(ui, rect) || (lit && *noted < 0) ? slot : *noted;
    }
}

void builder_draw_palette(BuilderScreen *builder, Ui *ui, Rect area, Rect note)
{
    const PalettePage page = page_of(builder->brush.tool);
    const int columns = count_columns(page, area);
    int noted = -1;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        draw_shelf(builder, ui, &area, shelf, columns, &noted);
    }
    if (noted < 0) {
        text_paragraph(
            &ui->canvas, note, (TextStyle){13, .colour = COLOUR_TEXT},
            "Click a part to remove it, or drag from one. Choose a part to build again.");
    } else if (page == PAGE_PARTS) {
        builder_note_part(ui, note, &builder->appraisal.catalogue, slot_part(noted));
    } else if (page == PAGE_PAINTS) {
        builder_note_paint(ui, note, (Paint)noted);
    } else {
        builder_note_group(ui, note, slot_digit(noted));
    }
}
