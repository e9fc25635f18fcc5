/* The builder's toolbar, and its hotbar of parts, paints or groups. */
#include <ctype.h>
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
    KEYED_SLOTS = 10 /* any more are chosen with the mouse, and all grow narrower */
};

/* Later types follow these, in the catalogue's order. */
static const PartType FIRST_PARTS[KEYED_SLOTS] = {
    PART_HULL,     PART_WEDGE,          PART_ARMOUR, PART_TANK,   PART_SMALL_THRUSTER,
    PART_THRUSTER, PART_LARGE_THRUSTER, PART_GUN,    PART_CANNON, PART_CORE,
};

static const char *const TOOL_NAMES[TOOL_COUNT] = {"Build", "Paint", "Group"};

static const KeyHint HINTS[] = {
    {"Use", ACTION_USE_TOOL, 1, NULL},  {"Remove; drag to orbit", ACTION_REMOVE, 1, NULL},
    {"Zoom", .gesture = "Wheel"},       {"Rotate", ACTION_NEXT_ROTATION, 1, NULL},
    {"All keys", ACTION_HELP, 1, NULL},
};

/* Slots are numbered as their keys are: 1 to 9, then 0. */
static unsigned slot_digit(int slot)
{
    return (unsigned)(slot + 1) % KEYED_SLOTS;
}

static int slot_count(Tool tool)
{
    return tool == TOOL_BUILD ? PART_TYPE_COUNT : tool == TOOL_PAINT ? PAINT_COUNT : KEYED_SLOTS;
}

static PartType slot_part(int slot)
{
    return slot < KEYED_SLOTS ? FIRST_PARTS[slot] : (PartType)slot;
}

static bool slot_is_chosen(const Brush *brush, int slot)
{
    return brush->tool == TOOL_BUILD   ? brush->type == slot_part(slot)
           : brush->tool == TOOL_PAINT ? brush->paint == (Paint)slot
                                       : brush->group == slot_digit(slot);
}

static void choose_slot(Brush *brush, int slot)
{
    if (brush->tool == TOOL_BUILD) {
        brush_choose_type(brush, slot_part(slot));
    } else if (brush->tool == TOOL_PAINT) {
        brush->paint = (Paint)slot;
    } else {
        brush->group = (uint8_t)slot_digit(slot);
    }
}

static void draw_slot(Canvas *canvas, Rect rect, Tool tool, int slot)
{
    if (tool == TOOL_BUILD) {
        const Rect square = {rect.x, rect_centre(rect).y - rect.width / 2, rect.width, rect.width};
        canvas_part_icon(canvas, rect_inset(square, 3),
                         STANDARD_CATALOGUE.parts[slot_part(slot)].shape);
    } else if (tool == TOOL_PAINT) {
        canvas_disc(canvas, rect_centre(rect), 17, paint_colour((Paint)slot, team_colour(0)));
    } else {
        text_in(canvas, rect, (TextStyle){22, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                slot_digit(slot) == 0 ? "–" : "%u", slot_digit(slot));
    }
    if (slot < KEYED_SLOTS) {
        text_at(canvas, vec2(rect.x + 5, rect.y + 10),
                (TextStyle){11, COLOUR_MUTED, .shadow = true}, "%u", slot_digit(slot));
    }
}

static void describe_part(Canvas *canvas, Rect rect, int slot)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[slot_part(slot)];
    char job[96] = "";
    if (figures->thrust > 0) {
        snprintf(job, sizeof job, "%.0f kN", figures->thrust / 1e3);
    } else if (figures->fuel > 0) {
        snprintf(job, sizeof job, "holds %.0f kg of fuel", figures->fuel);
    } else if (figures->shot_speed > 0) {
        snprintf(job, sizeof job, "damage %u, %.1f shots a second at %.0f m/s",
                 figures->shot_damage, (double)TICKS_PER_SECOND / figures->reload_ticks,
                 figures->shot_speed);
    } else if (figures->joining_faces != ALL_FACES) {
        snprintf(job, sizeof job, "joins by its flat sides");
    } else if (slot_part(slot) == PART_CORE) {
        snprintf(job, sizeof job, "placing it moves it");
    }
    char title[PART_NAME_SIZE];
    for (size_t i = 0; i < sizeof title; i++) {
        const char letter = figures->name[i];
        title[i] = (char)(i == 0 ? toupper(letter) : letter == '_' ? ' ' : letter);
    }
    const double name_width =
        text_at(canvas, vec2(rect.x, rect_centre(rect).y),
                (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", title);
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
    const double width = TOOL_WIDTH + GAP + KEYED_SLOTS * (SLOT + SLOT_GAP) + 2 * HOTBAR_PADDING;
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
    const int count = slot_count(brush->tool);
    const double slot_width = KEYED_SLOTS * (SLOT + SLOT_GAP) / count - SLOT_GAP;
    for (int slot = 0; slot < count; slot++) {
        const Rect rect = rect_cut_left(&slots, slot_width, SLOT_GAP);
        if (ui_tile(ui, rect, slot_is_chosen(brush, slot)) ||
            (slot < KEYED_SLOTS && ui_key(ui, ACTION_SLOT_1 + (Action)slot))) {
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
