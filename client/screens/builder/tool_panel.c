/* The panel on the builder's left: the tools, the shape that they drag, and the chosen one's page.
 */
#include "client/screens/builder/tools.h"

#define PADDING 10.0
#define BUTTON_HEIGHT 27.0
#define CAPTION_HEIGHT 20.0
#define ROW_NAME_WIDTH 42.0
#define NOTE_HEIGHT 104.0

static const Tool TOOL_ORDER[TOOL_COUNT] = {TOOL_BUILD,  TOOL_REPLACE, TOOL_REMOVE,
                                            TOOL_SELECT, TOOL_PAINT,   TOOL_GROUP};

static const char *const SELECT_BY_NOTES[SELECT_BY_COUNT] = {
    [SELECT_BOX] = "Click a part, or drag from one. Drag from empty space for a rectangle.",
    [SELECT_TYPE] = "Click a part for every one of its type.",
    [SELECT_PATCH] = "Click a part for those of its type that run on from it.",
    [SELECT_JOINED] = "Click a part for all that is joined to it. A slice cuts off what it hides.",
};

void builder_caption(Ui *ui, Rect *area, const char *text)
{
    rect_cut_top(area, 2, 0);
    ui_caption(ui, rect_cut_top(area, CAPTION_HEIGHT, 0), text);
}

/* Side by side. Returns the one that was clicked, or -1. */
static int buttons(Ui *ui, Rect row, const char *const *labels, int count, int lit)
{
    const double width = (row.width + BUILDER_BUTTON_GAP) / count - BUILDER_BUTTON_GAP;
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        const Rect rect = rect_cut_left(&row, width, BUILDER_BUTTON_GAP);
        clicked = ui_tile(ui, rect, i == lit) ? i : clicked;
        text_in(&ui->canvas, rect, (TextStyle){13, COLOUR_TEXT, .align = ALIGN_CENTRE}, "%s",
                labels[i]);
    }
    return clicked;
}

/* A row of the panel, with a name at its left if there is one. */
static Rect next_row(Ui *ui, Rect *area, const char *name)
{
    Rect row = rect_cut_top(area, BUTTON_HEIGHT, BUILDER_BUTTON_GAP);
    if (name != NULL) {
        text_in(&ui->canvas, rect_cut_left(&row, ROW_NAME_WIDTH, 0),
                (TextStyle){13, .colour = COLOUR_MUTED}, "%s", name);
    }
    return row;
}

/* Returns the one that is chosen now. */
static int choice(Ui *ui, Rect row, const char *const *labels, int count, int chosen)
{
    const int clicked = buttons(ui, row, labels, count, chosen);
    return clicked >= 0 ? clicked : chosen;
}

static void draw_tools(BuilderScreen *builder, Ui *ui, Rect *area)
{
    static const char *const NAMES[TOOL_COUNT] = {"Build",  "Replace", "Remove",
                                                  "Select", "Paint",   "Group"};
    enum {
        ACROSS = TOOL_COUNT / 2
    };
    Brush *brush = &builder->brush;
    int lit = 0;
    while (TOOL_ORDER[lit] != brush->tool) {
        lit++;
    }
    for (int first = 0; first < TOOL_COUNT; first += ACROSS) {
        const int clicked =
            buttons(ui, next_row(ui, area, NULL), NAMES + first, ACROSS, lit - first);
        if (clicked >= 0) {
            builder_choose_tool(builder, TOOL_ORDER[first + clicked]);
        }
    }
    rect_cut_top(area, BUILDER_BUTTON_GAP, 0);
    brush->shape =
        (DragShape)choice(ui, next_row(ui, area, "Drag"), (const char *[]){"Line", "Wall", "Box"},
                          DRAG_SHAPE_COUNT, (int)brush->shape);
}

static void draw_turns(BuilderScreen *builder, Ui *ui, Rect *area)
{
    const int axis = buttons(ui, next_row(ui, area, "Turn"), AXIS_NAMES, AXIS_COUNT, -1);
    if (axis >= 0) {
        builder_turn(builder, ui, (Action)(ACTION_TURN_X + axis));
    }
}

static void draw_rearrangements(BuilderScreen *builder, Ui *ui, Rect *area)
{
    static const char *const STEPS[2][AXIS_COUNT] = {{"Right", "Up", "Back"},
                                                     {"Left", "Down", "Fore"}};
    for (int row = 0; row < 2; row++) {
        const int axis =
            buttons(ui, next_row(ui, area, row == 0 ? "Step" : ""), STEPS[row], AXIS_COUNT, -1);
        if (axis >= 0) {
            builder_rearrange(builder, ui, REARRANGE_STEP, direction_along(axis, -row));
        }
    }
    draw_turns(builder, ui, area);
    const int axis = buttons(ui, next_row(ui, area, "Flip"), AXIS_NAMES, AXIS_COUNT, -1);
    if (axis >= 0) {
        builder_rearrange(builder, ui, REARRANGE_FLIP, direction_along(axis, 1));
    }
}

static void draw_selection_commands(BuilderScreen *builder, Ui *ui, Rect *area)
{
    const int first =
        buttons(ui, next_row(ui, area, NULL), (const char *[]){"Move", "Mirror", "Delete"}, 3, -1);
    const int second =
        buttons(ui, next_row(ui, area, NULL), (const char *[]){"Copy", "Cut", "Paste"}, 3, -1);
    if (first == 0) {
        builder_carry_selection(builder, ui);
    } else if (first == 1) {
        builder_mirror_selection(builder, ui);
    } else if (first == 2) {
        builder_remove(builder, ui, &builder->document.editor.selection, &builder->brush.mirrors);
    } else if (second == 2) {
        builder_paste(builder, ui);
    } else if (second >= 0) {
        builder_copy_selection(builder, ui, second == 1);
    }
}

static void draw_select_page(BuilderScreen *builder, Ui *ui, Rect area, Rect note)
{
    builder_caption(ui, &area, "SELECT BY");
    builder->select_by = (SelectBy)choice(ui, next_row(ui, &area, NULL),
                                          (const char *[]){"Box", "Type", "Patch", "Joined"},
                                          SELECT_BY_COUNT, (int)builder->select_by);
    builder->combine =
        (Combine)choice(ui, next_row(ui, &area, NULL), (const char *[]){"New", "Add", "Subtract"},
                        COMBINE_COUNT, (int)builder->combine);
    const int whole =
        buttons(ui, next_row(ui, &area, NULL), (const char *[]){"All", "None"}, 2, -1);
    if (whole == 0) {
        builder_select_all(builder);
    } else if (whole == 1) {
        builder_select(builder, &(PartSet){0});
    }

    const unsigned count = selection_count(&builder->document.editor.selection);
    text_in(&ui->canvas, (Rect){area.x, area.y + 2, area.width, CAPTION_HEIGHT},
            (TextStyle){SIZE_CAPTION, COLOUR_TEXT, .align = ALIGN_RIGHT}, "%u part%s", count,
            count == 1 ? "" : "s");
    builder_caption(ui, &area, "SELECTION");
    draw_selection_commands(builder, ui, &area);
    draw_rearrangements(builder, ui, &area);
    text_paragraph(&ui->canvas, note, (TextStyle){13, .colour = COLOUR_TEXT},
                   SELECT_BY_NOTES[builder->select_by]);
}

void builder_draw_tool_panel(BuilderScreen *builder, Ui *ui)
{
    const double top = BUILDER_TOOLBAR_HEIGHT + GAP;
    const Rect panel = {GAP, top, BUILDER_TOOLS_WIDTH, ui->canvas.size.y - top - GAP};
    ui_panel(ui, panel);
    Rect note = rect_inset(panel, PADDING);
    Rect area = rect_cut_top(&note, note.height - NOTE_HEIGHT - GAP, GAP);
    canvas_fill(&ui->canvas, (Rect){note.x, note.y - GAP, note.width, 1}, 0, COLOUR_RULE);
    draw_tools(builder, ui, &area);

    const Tool tool = builder->brush.tool;
    if (tool == TOOL_BUILD || tool == TOOL_REPLACE) {
        draw_turns(builder, ui, &area);
    }
    if (tool == TOOL_SELECT) {
        draw_select_page(builder, ui, area, note);
    } else {
        builder_draw_palette(builder, ui, area, note);
    }
    builder_use_slot_keys(builder, ui);
}
