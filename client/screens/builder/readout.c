/* What the builder writes by the cursor: the planned edit's size and cost, and what is wrong. */
#include <stdio.h>

#include "client/screens/builder/tools.h"
#include "client/ui/labels.h"

#define FIRST_LINE ((Vec2){20, 28}) /* from the cursor */
#define LINE_SPACING 24.0

enum {
    REMARK_SIZE = 128
};

const char *const REFUSAL_REMARKS[] = {
    [REFUSAL_NONE] = "",
    [REFUSAL_OCCUPIED] = "Other parts are in the way",
    [REFUSAL_OFF_GRID] = "That goes past the edge of the grid",
    [REFUSAL_TOO_MANY] = "A design holds at most 1,024 parts",
};

_Static_assert(DESIGN_MAX_PARTS == 1024, "the remark gives this figure");

PartLabel label_part(Part part)
{
    char words[PART_NAME_SIZE];
    part_words(&STANDARD_CATALOGUE.parts[part.type], words);
    PartLabel label;
    snprintf(label.text, sizeof label.text, "%s at [%d, %d, %d]", words, part.at.x, part.at.y,
             part.at.z);
    return label;
}

static const char *plural(unsigned count)
{
    return count == 1 ? "" : "s";
}

static const char *line_name(Part part)
{
    return STANDARD_CATALOGUE.parts[part.type].thrust > 0 ? "exhaust" : "line of fire";
}

static unsigned count_new_faults(const BuilderScreen *builder, unsigned fault)
{
    unsigned count = 0;
    for (uint16_t i = 0; i < builder->plan.design.part_count; i++) {
        count += (builder->new_faults[i] & fault) != 0;
    }
    return count;
}

/* It names the parts if the first that is added is to blame, and otherwise counts them. */
static void remark_on_blockage(const BuilderScreen *builder, char remark[REMARK_SIZE])
{
    const Design *design = &builder->document.editor.design;
    const unsigned count = count_new_faults(builder, FAULT_BLOCKED);
    snprintf(remark, REMARK_SIZE, "%u part%s would be blocked", count, plural(count));
    if (builder->plan.design.part_count == design->part_count) {
        return;
    }
    const Part added = builder->plan.design.parts[design->part_count];
    const Obstruction obstruction = appraisal_obstruction(&builder->appraisal, design, added);
    if (obstruction.blocks != NO_PART) {
        const Part victim = design->parts[obstruction.blocks];
        snprintf(remark, REMARK_SIZE, "It would block the %s of the %s", line_name(victim),
                 label_part(victim).text);
    } else if (obstruction.blocked_by != NO_PART) {
        snprintf(remark, REMARK_SIZE, "Its %s would be blocked by the %s", line_name(added),
                 label_part(design->parts[obstruction.blocked_by]).text);
    }
}

/* Why a click on the touched part would do nothing, where that is not plain to see. */
static const char *remark_on_idleness(const BuilderScreen *builder)
{
    const Brush *brush = &builder->brush;
    const Part touched = builder->document.editor.design.parts[builder->gesture.part];
    if (brush->tool == TOOL_BUILD) {
        return "That place is taken. The Replace tool changes a part where it is.";
    }
    if (brush->tool == TOOL_GROUP && !part_takes_group(touched, brush->group)) {
        return part_takes_group(touched, 0)
                   ? "A weapon’s fire group is 1 or 2"
                   : "Only thrusters and weapons with a trigger have groups";
    }
    return "";
}

static void remark_on_plan(const BuilderScreen *builder, char remark[REMARK_SIZE])
{
    const Edit *plan = &builder->plan;
    const Gesture *gesture = &builder->gesture;
    const unsigned loose = count_new_faults(builder, FAULT_DETACHED);
    const bool idle = edit_count(plan, FATE_KEPT) == plan->design.part_count;
    if (plan->refusal != REFUSAL_NONE) {
        snprintf(remark, REMARK_SIZE, "%s", REFUSAL_REMARKS[plan->refusal]);
    } else if (loose > 0) {
        snprintf(remark, REMARK_SIZE, "%u part%s would not be attached", loose, plural(loose));
    } else if (count_new_faults(builder, FAULT_BLOCKED) > 0) {
        remark_on_blockage(builder, remark);
    } else if (plan->spares_core) {
        snprintf(remark, REMARK_SIZE, "The core stays");
    } else if (idle && gesture->kind == GESTURE_NONE && gesture->part != NO_PART) {
        snprintf(remark, REMARK_SIZE, "%s", remark_on_idleness(builder));
    }
}

static int cost_change(const BuilderScreen *builder)
{
    const Edit *plan = &builder->plan;
    const Catalogue *catalogue = &builder->appraisal.catalogue;
    int cost = 0;
    for (uint16_t i = 0; i < plan->design.part_count; i++) {
        const PartFigures *figures = &catalogue->parts[plan->design.parts[i].type];
        cost += plan->fates[i] == FATE_REMOVED ? 0 : figures->cost;
    }
    return cost - (int)design_cost(&builder->document.editor.design, catalogue);
}

/* "5 × 1 × 3  ·  15 parts  ·  cost +30" */
static void measure_plan(const BuilderScreen *builder, char text[REMARK_SIZE])
{
    const Gesture *gesture = &builder->gesture;
    const Edit *plan = &builder->plan;
    const Drag *drag = &gesture->drag;
    int length = 0;
    if (gesture->kind == GESTURE_SLIDE) {
        length = snprintf(text, REMARK_SIZE, "by %d, %d, %d  ·  ", drag->to.x - drag->from.x,
                          drag->to.y - drag->from.y, drag->to.z - drag->from.z);
    } else if (gesture->kind == GESTURE_STROKE || gesture_carries(gesture)) {
        const CellBox box = gesture_carries(gesture) ? clip_box(&gesture->clip) : drag_box(drag);
        length = snprintf(text, REMARK_SIZE, "%d × %d × %d  ·  ", cell_box_size(box, 0),
                          cell_box_size(box, 1), cell_box_size(box, 2));
    }
    if (plan->refusal != REFUSAL_NONE) {
        snprintf(text + length, REMARK_SIZE - (size_t)length, "%u%s would not fit",
                 plan->misfit_count, plan->misfit_count == DESIGN_MAX_PARTS ? " or more" : "");
        return;
    }
    const unsigned edited = (unsigned)(plan->design.part_count - edit_count(plan, FATE_KEPT));
    const unsigned count = edited > 0                  ? edited
                           : gesture_has_clip(gesture) ? gesture->clip.count
                                                       : selection_count(&gesture->targets);
    const int cost = cost_change(builder);
    snprintf(text + length, REMARK_SIZE - (size_t)length,
             cost != 0 ? "%u part%s  ·  cost %+d" : "%u part%s", count, plural(count), cost);
}

void builder_draw_readout(const BuilderScreen *builder, Ui *ui)
{
    const Gesture *gesture = &builder->gesture;
    Vec2 point = vec2_add_scaled(ui->input->pointer, FIRST_LINE, 1);
    char text[REMARK_SIZE] = "";
    if (gesture->kind == GESTURE_MARQUEE) {
        const Rect marquee = gesture_marquee(gesture, ui->input->pointer);
        canvas_fill(&ui->canvas, marquee, 0, colour_faded(COLOUR_ACCENT, 0.12));
        canvas_outline(&ui->canvas, marquee, 0, 1, COLOUR_ACCENT);
    }
    if (gesture->travelled || gesture_carries(gesture) || selection_count(&gesture->targets) > 1) {
        measure_plan(builder, text);
        ui_label(ui, point, (TextStyle){13, COLOUR_TEXT, .weight = WEIGHT_BOLD, .plate = true},
                 "%s", text);
        point.y += LINE_SPACING;
    }
    char remark[REMARK_SIZE] = "";
    remark_on_plan(builder, remark);
    ui_label(ui, point, (TextStyle){13, COLOUR_WARNING, .plate = true}, "%s", remark);
}
