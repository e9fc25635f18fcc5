/* The builder's toolbar, and its hotbar of parts, paints or groups. */
#include <stdio.h>
#include <string.h>

#include "client/screens/builder/builder_screen.h"
#include "client/ui/key_hints.h"
#include "shared/physics/motion.h"

#define SLOT 62.0
#define SLOT_GAP 4.0
#define TOOL_WIDTH 70.0
#define HOTBAR_PADDING 10.0
#define DESCRIPTION_HEIGHT 22.0

enum {
    SLOT_COUNT = 10
};

static const struct {
    PartType type;
    const char *name;
    const char *remark;
} HOTBAR[SLOT_COUNT] = {
    {PART_HULL, "Hull", ""},
    {PART_WEDGE, "Wedge", "joins by its flat sides"},
    {PART_ARMOUR, "Armour", ""},
    {PART_TANK, "Tank", ""},
    {PART_SMALL_THRUSTER, "Small thruster", ""},
    {PART_THRUSTER, "Thruster", ""},
    {PART_LARGE_THRUSTER, "Large thruster", ""},
    {PART_GUN, "Gun", ""},
    {PART_CANNON, "Cannon", ""},
    {PART_CORE, "Core", "placing it moves it"},
};

_Static_assert((int)PART_TYPE_COUNT == SLOT_COUNT && (int)PAINT_COUNT == SLOT_COUNT,
               "every part and paint needs a slot");

static const char *const TOOL_NAMES[TOOL_COUNT] = {"Build", "Paint", "Group"};

static const KeyHint HINTS[] = {
    {"Use", ACTION_USE_TOOL, 1, NULL},  {"Remove; drag to orbit", ACTION_REMOVE, 1, NULL},
    {"Zoom", .gesture = "Wheel"},       {"Rotate", ACTION_NEXT_ROTATION, 1, NULL},
    {"All keys", ACTION_HELP, 1, NULL},
};

/* Slots are numbered as their keys are: 1 to 9, then 0. */
static unsigned slot_digit(int slot)
{
    return (unsigned)(slot + 1) % SLOT_COUNT;
}

static bool slot_is_chosen(const Brush *brush, int slot)
{
    return brush->tool == TOOL_BUILD   ? brush->type == HOTBAR[slot].type
           : brush->tool == TOOL_PAINT ? brush->paint == (Paint)slot
                                       : brush->group == slot_digit(slot);
}

static void choose_slot(Brush *brush, int slot)
{
    if (brush->tool == TOOL_BUILD) {
        brush_choose_type(brush, HOTBAR[slot].type);
    } else if (brush->tool == TOOL_PAINT) {
        brush->paint = (Paint)slot;
    } else {
        brush->group = (uint8_t)slot_digit(slot);
    }
}

static void draw_slot(Canvas *canvas, Rect rect, Tool tool, int slot)
{
    if (tool == TOOL_BUILD) {
        canvas_part_icon(canvas, rect_inset(rect, 3), HOTBAR[slot].type);
    } else if (tool == TOOL_PAINT) {
        canvas_disc(canvas, rect_centre(rect), 17, paint_colour((Paint)slot, team_colour(0)));
    } else {
        text_in(canvas, rect, (TextStyle){22, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                slot_digit(slot) == 0 ? "–" : "%u", slot_digit(slot));
    }
    text_at(canvas, vec2(rect.x + 5, rect.y + 10), (TextStyle){11, COLOUR_MUTED, .shadow = true},
            "%u", slot_digit(slot));
}

static void describe_part(Canvas *canvas, Rect rect, int slot)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[HOTBAR[slot].type];
    char job[96];
    if (figures->thrust > 0) {
        snprintf(job, sizeof job, "%.0f kN", figures->thrust / 1e3);
    } else if (figures->fuel > 0) {
        snprintf(job, sizeof job, "holds %.0f kg of fuel", figures->fuel);
    } else if (figures->shot_speed > 0) {
        snprintf(job, sizeof job, "damage %u, %.1f shots a second at %.0f m/s",
                 figures->shot_damage, (double)TICKS_PER_SECOND / figures->reload_ticks,
                 figures->shot_speed);
    } else {
        snprintf(job, sizeof job, "%s", HOTBAR[slot].remark);
    }
    const double name_width =
        text_at(canvas, vec2(rect.x, rect_centre(rect).y),
                (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", HOTBAR[slot].name);
    rect_cut_left(&rect, name_width, 14);
    text_in(canvas, rect, (TextStyle){13, .colour = COLOUR_MUTED},
            "%.0f kg  ·  health %u  ·  cost %u%s%s", figures->dry_mass, figures->health,
            figures->cost, job[0] != '\0' ? "  ·  " : "", job);
}

static void describe_slot(Canvas *canvas, Rect rect, Tool tool, int slot)
{
    const TextStyle style = {SIZE_BODY, .colour = COLOUR_TEXT};
    if (tool == TOOL_BUILD) {
        describe_part(canvas, rect, slot);
    } else if (tool == TOOL_PAINT) {
        text_in(canvas, rect, style, "Paint parts, and new ones, %s",
                slot == PAINT_TEAM ? "in your team’s colour" : PAINT_NAMES[slot]);
    } else if (slot_digit(slot) == 0) {
        text_in(canvas, rect, style, "Click a thruster to take it out of its group");
    } else {
        text_in(canvas, rect, style, "Click thrusters for key %u to fire in flight",
                slot_digit(slot));
    }
}

void builder_draw_hotbar(BuilderScreen *builder, Ui *ui)
{
    Brush *brush = &builder->brush;
    const double width = TOOL_WIDTH + GAP + SLOT_COUNT * (SLOT + SLOT_GAP) + 2 * HOTBAR_PADDING;
    const double height = DESCRIPTION_HEIGHT + 6 + SLOT + 2 * HOTBAR_PADDING;
    const double middle = (ui->canvas.size.x - BUILDER_REPORT_WIDTH) / 2;
    const Rect panel = {middle - width / 2, ui->canvas.size.y - GAP - height, width, height};
    ui_key_row(ui, vec2(middle, panel.y - 18), HINTS, COUNT_OF(HINTS));
    ui_panel(ui, panel);

    Rect slots = rect_inset(panel, HOTBAR_PADDING);
    Rect tools = rect_cut_left(&slots, TOOL_WIDTH, GAP + SLOT_GAP);
    const double tool_height = (tools.height + SLOT_GAP) / TOOL_COUNT - SLOT_GAP;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (ui_button(ui, rect_cut_top(&tools, tool_height, SLOT_GAP), TOOL_NAMES[tool],
                      brush->tool == tool)) {
            brush->tool = tool;
        }
    }

    const Rect description = rect_cut_top(&slots, DESCRIPTION_HEIGHT, 6);
    int described = -1;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Rect rect = rect_cut_left(&slots, SLOT, SLOT_GAP);
        if (ui_tile(ui, rect, slot_is_chosen(brush, slot)) ||
            ui_key(ui, ACTION_SLOT_1 + (Action)slot)) {
            choose_slot(brush, slot);
        }
        draw_slot(&ui->canvas, rect, brush->tool, slot);
        if (ui_hovers(ui, rect) || (described < 0 && slot_is_chosen(brush, slot))) {
            described = slot;
        }
    }
    if (described >= 0) {
        describe_slot(&ui->canvas, description, brush->tool, described);
    }
}

Action builder_draw_toolbar(const BuilderScreen *builder, Ui *ui)
{
    const Document *document = &builder->document;
    const struct {
        const char *label;
        double gap_after;
        Action action;
        bool lit;
    } buttons[] = {
        {"Menu", MARGIN, ACTION_MENU, false},
        {"New", SLOT_GAP, ACTION_NEW, false},
        {"Open", SLOT_GAP, ACTION_OPEN, false},
        {"Save", SLOT_GAP, ACTION_SAVE, false},
        {"Rename", MARGIN, ACTION_RENAME, false},
        {"Undo", SLOT_GAP, ACTION_UNDO, false},
        {"Redo", MARGIN, ACTION_REDO, false},
        {"Mirror", SLOT_GAP, ACTION_MIRROR, document->editor.mirror},
        {"Forces", MARGIN, ACTION_FORCES, builder->shows_forces},
        {"Test flight", MARGIN, ACTION_TEST_FLIGHT, false},
    };
    const Rect bar = {-GAP, -GAP, ui->canvas.size.x + 2 * GAP, BUILDER_TOOLBAR_HEIGHT + GAP};
    ui_panel(ui, bar);
    Rect row = rect_inset((Rect){0, 0, ui->canvas.size.x, BUILDER_TOOLBAR_HEIGHT}, GAP);
    Action clicked = ACTION_COUNT;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const char *label = buttons[i].label;
        const double width =
            text_width(&ui->canvas, (TextStyle){.size = SIZE_BODY}, label, strlen(label));
        if (ui_button(ui, rect_cut_left(&row, width + 28, buttons[i].gap_after), label,
                      buttons[i].lit)) {
            clicked = buttons[i].action;
        }
    }
    row.width -= GAP;
    text_in(&ui->canvas, row,
            (TextStyle){SIZE_LARGE, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD}, "%s%s",
            document->editor.design.name, document_is_modified(document) ? " (unsaved)" : "");
    return clicked;
}
