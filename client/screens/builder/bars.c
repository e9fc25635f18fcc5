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
#define DESCRIPTION_ROW 20.0

enum {
    DIGIT_SLOTS = 10,
    KEYED_SLOTS = 12, /* any more are chosen with the mouse, and all grow narrower */
    JOB_SIZE = 160,
};

/* Later types follow these, in the catalogue's order. */
static const PartType FIRST_PARTS[DIGIT_SLOTS] = {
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
    return (unsigned)(slot + 1) % DIGIT_SLOTS;
}

static Action slot_action(int slot)
{
    return (Action)(slot < DIGIT_SLOTS ? ACTION_SLOT_1 + slot
                                       : ACTION_SLOT_11 + slot - DIGIT_SLOTS);
}

static int slot_count(Tool tool)
{
    return tool == TOOL_BUILD ? PART_TYPE_COUNT : tool == TOOL_PAINT ? PAINT_COUNT : DIGIT_SLOTS;
}

static PartType slot_part(int slot)
{
    return slot < DIGIT_SLOTS ? FIRST_PARTS[slot] : (PartType)slot;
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

static void draw_slot(Ui *ui, Rect rect, Tool tool, int slot)
{
    Canvas *canvas = &ui->canvas;
    if (tool == TOOL_BUILD) {
        const Rect square = rect_around(rect_centre(rect), rect.width, rect.width);
        canvas_part_icon(canvas, rect_inset(square, 3),
                         STANDARD_CATALOGUE.parts[slot_part(slot)].shape);
    } else if (tool == TOOL_PAINT) {
        canvas_disc(canvas, rect_centre(rect), 17, paint_colour((Paint)slot, team_colour(0)));
    } else {
        text_in(canvas, rect, (TextStyle){22, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                slot_digit(slot) == 0 ? "–" : "%u", slot_digit(slot));
    }
    char key[KEY_NAME_SIZE] = "";
    if (slot < DIGIT_SLOTS) {
        snprintf(key, sizeof key, "%u", slot_digit(slot));
    } else if (slot < KEYED_SLOTS) {
        key_name(input_hinted_key(ui->input, slot_action(slot)), key);
    }
    text_at(canvas, vec2(rect.x + 5, rect.y + 10),
            (TextStyle){slot < DIGIT_SLOTS ? 11 : 14, COLOUR_MUTED, .weight = WEIGHT_BOLD,
                        .shadow = true},
            "%s", key);
}

static void describe_weapon(const PartFigures *figures, char job[JOB_SIZE])
{
    const double rate = (double)TICKS_PER_SECOND / figures->reload_ticks;
    if (part_weapon(figures) == WEAPON_LAUNCHER) {
        snprintf(job, JOB_SIZE,
                 "Holds %u homing missiles, which need a lock. Each does %u damage, in a blast of "
                 "%.0f m.",
                 figures->missiles, figures->shot_damage, figures->blast_radius);
    } else if (part_weapon(figures) == WEAPON_POINT_DEFENCE) {
        snprintf(
            job, JOB_SIZE,
            "Fires by itself at missiles within %.0f m, on the side of the ship that it faces.",
            figures->tracking_range);
    } else if (figures->pierce_depth > 0) {
        snprintf(
            job, JOB_SIZE,
            "Damage %u, a shot every %.1f s at %.0f m/s. It pierces: what a part does not stop "
            "goes on, up to %.0f m.",
            figures->shot_damage, 1 / rate, figures->shot_speed, figures->pierce_depth);
    } else {
        snprintf(job, JOB_SIZE, "Damage %u less the plating, %.1f shots a second at %.0f m/s.",
                 figures->shot_damage, rate, figures->shot_speed);
    }
}

static void describe_job(PartType type, char job[JOB_SIZE])
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[type];
    if (figures->shot_speed > 0) {
        describe_weapon(figures, job);
    } else if (figures->thrust > 0) {
        snprintf(job, JOB_SIZE,
                 "Pushes with %.0f kN, if no part is anywhere in line with its nozzle.",
                 figures->thrust / 1e3);
    } else if (figures->fuel > 0) {
        snprintf(job, JOB_SIZE, "Holds %.0f kg of fuel.", figures->fuel);
    } else if (figures->cover > 0) {
        snprintf(job, JOB_SIZE,
                 "Its plating takes %u off each hit. It lends %u to each part that it touches, up "
                 "to %u in all.",
                 figures->plating, figures->cover, STANDARD_CATALOGUE.most_plating);
    } else {
        snprintf(job, JOB_SIZE, "%s",
                 figures->joining_faces != ALL_FACES ? "Joins by its flat sides."
                 : type == PART_CORE ? "A ship has one, and is lost with it. Placing it moves it."
                                     : "Holds the ship together.");
    }
}

static void describe_part(Canvas *canvas, Rect rect, int slot)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[slot_part(slot)];
    char title[PART_NAME_SIZE];
    part_words(figures, title);
    Rect first = rect_cut_top(&rect, DESCRIPTION_ROW, 0);
    const double name_width = text_at(canvas, vec2(first.x, rect_centre(first).y),
                                      (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%c%s",
                                      toupper(title[0]), title + 1);
    rect_cut_left(&first, name_width, 14);
    text_in(canvas, first, (TextStyle){13, .colour = COLOUR_MUTED},
            "%.0f kg  ·  health %u  ·  cost %u", figures->dry_mass, figures->health, figures->cost);
    char job[JOB_SIZE];
    describe_job(slot_part(slot), job);
    text_in(canvas, rect, (TextStyle){13, .colour = COLOUR_TEXT}, "%s", job);
}

static void describe_group(Ui *ui, Rect rect, unsigned group)
{
    const TextStyle style = {SIZE_BODY, .colour = COLOUR_TEXT};
    const Rect first = rect_cut_top(&rect, DESCRIPTION_ROW, 0);
    if (group == 0) {
        text_in(&ui->canvas, first, style, "Click a thruster to take it out of its group");
        text_in(&ui->canvas, rect, style,
                "Click a weapon to put it in its usual fire group: 2 for a launcher, else 1");
        return;
    }
    text_in(&ui->canvas, first, style, "Click thrusters for key %u to fire in flight", group);
    if (group <= FIRE_GROUP_COUNT) {
        char trigger[KEY_NAME_SIZE];
        key_name(input_hinted_key(ui->input, group == 1 ? ACTION_FIRE : ACTION_FIRE_SECOND),
                 trigger);
        text_in(&ui->canvas, rect, style, "Click weapons for fire group %u, whose trigger is %s",
                group, trigger);
    }
}

static void describe_slot(Ui *ui, Rect rect, Tool tool, int slot)
{
    if (tool == TOOL_BUILD) {
        describe_part(&ui->canvas, rect, slot);
    } else if (tool == TOOL_PAINT) {
        text_in(&ui->canvas, rect, (TextStyle){SIZE_BODY, .colour = COLOUR_TEXT},
                "Paint parts, and new ones, %s",
                slot == PAINT_TEAM ? "in your team’s colour" : PAINT_NAMES[slot]);
    } else {
        describe_group(ui, rect, slot_digit(slot));
    }
}

void builder_draw_hotbar(BuilderScreen *builder, Ui *ui)
{
    Brush *brush = &builder->brush;
    const double width = TOOL_WIDTH + GAP + KEYED_SLOTS * (SLOT + SLOT_GAP) + 2 * HOTBAR_PADDING;
    const double height = 2 * DESCRIPTION_ROW + 6 + SLOT + 2 * HOTBAR_PADDING;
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

    const Rect description = rect_cut_top(&slots, 2 * DESCRIPTION_ROW, 6);
    int described = -1;
    const int count = slot_count(brush->tool);
    const double slot_width = KEYED_SLOTS * (SLOT + SLOT_GAP) / count - SLOT_GAP;
    for (int slot = 0; slot < count; slot++) {
        const Rect rect = rect_cut_left(&slots, slot_width, SLOT_GAP);
        if (ui_tile(ui, rect, slot_is_chosen(brush, slot)) ||
            (slot < KEYED_SLOTS && ui_key(ui, slot_action(slot)))) {
            choose_slot(brush, slot);
        }
        draw_slot(ui, rect, brush->tool, slot);
        if (ui_hovers(ui, rect) || (described < 0 && slot_is_chosen(brush, slot))) {
            described = slot;
        }
    }
    if (described >= 0) {
        describe_slot(ui, description, brush->tool, described);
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
        {builder->refit.open ? "Back" : "Menu", MARGIN, ACTION_MENU, false},
        {"New", SLOT_GAP, ACTION_NEW, false},
        {"Open", SLOT_GAP, ACTION_OPEN, false},
        {"Save", SLOT_GAP, ACTION_SAVE, false},
        {"Rename", MARGIN, ACTION_RENAME, false},
        {"Undo", SLOT_GAP, ACTION_UNDO, false},
        {"Redo", MARGIN, ACTION_REDO, false},
        {"Mirror", SLOT_GAP, ACTION_MIRROR, document->editor.mirror},
        {"Forces", SLOT_GAP, ACTION_FORCES, builder->shows_forces},
        {"Plating", MARGIN, ACTION_PLATING, builder->shows_plating},
        {builder->refit.open ? "Fly this ship" : "Test flight", MARGIN, ACTION_TEST_FLIGHT,
         builder->refit.open},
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
