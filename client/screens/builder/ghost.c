/* The see-through parts that show the planned edit, the selection and the faults. */
#include <string.h>

#include "client/screens/builder/tools.h"

#define HIGHLIGHT_SCALE 1.04
#define MISFIT_SCALE 1.08 /* to show over what it runs into */

void builder_foresee(BuilderScreen *builder)
{
    const Edit *plan = &builder->plan;
    memset(builder->new_faults, 0, sizeof builder->new_faults);
    if (plan->refusal == REFUSAL_NONE && edit_count(plan, FATE_KEPT) < plan->design.part_count) {
        edit_foresee_faults(plan, &builder->appraisal.catalogue, builder->new_faults);
        for (uint16_t i = 0; i < builder->document.editor.design.part_count; i++) {
            builder->new_faults[i] &= (uint8_t)~builder->appraisal.report.faults[i];
        }
    }
}

bool builder_plan_displaces(const BuilderScreen *builder, uint16_t part)
{
    const Part before = builder->document.editor.design.parts[part];
    const Part after = builder->plan.design.parts[part];
    return before.type != after.type || before.orientation != after.orientation ||
           !cell_equal(before.at, after.at);
}

static Vec3 light_of(GhostTint tint)
{
    return colour_light(palette()->ghosts[tint]);
}

static void add_ghost(Stage *stage, Part part, Vec3 tint, double scale)
{
    Prop prop = part_prop(part, COLOUR_TEXT);
    prop.paint = tint;
    prop.scale *= scale;
    stage_add_ghost(stage, STANDARD_CATALOGUE.parts[part.type].shape, &prop);
}

/* Of a part that stays where it is. False if it has none. */
static bool highlight(const BuilderScreen *builder, uint16_t part, Vec3 *tint)
{
    const Brush *brush = &builder->brush;
    const Fate fate = builder->plan.fates[part];
    const bool targeted = builder->gesture.targets.has[part];
    const bool selected = builder->document.editor.selection.has[part];
    if (fate == FATE_REMOVED) {
        *tint = light_of(GHOST_BAD);
    } else if (brush->tool == TOOL_PAINT && (fate == FATE_CHANGED || targeted)) {
        *tint = colour_light(paint_colour(brush->paint, team_colour(0)));
    } else if (fate == FATE_CHANGED) {
        *tint = light_of(GHOST_GOOD);
    } else if (builder->new_faults[part] != 0) {
        *tint = light_of(GHOST_DOUBTFUL);
    } else if (targeted && (!selected || builder->gesture.travelled)) {
        *tint = light_of(GHOST_TARGET);
    } else if (selected) {
        *tint = light_of(GHOST_SELECTED);
    } else {
        *tint = light_of(GHOST_BAD); /* but not over a view's colour, which it would change */
        return builder->appraisal.report.faults[part] != 0 &&
               builder->colouring.swatch_of[part] == NO_SWATCH;
    }
    return true;
}

void builder_stage_ghosts(const BuilderScreen *builder, Stage *stage)
{
    const Edit *plan = &builder->plan;
    bool harms = plan->refusal != REFUSAL_NONE;
    for (uint16_t i = 0; i < plan->design.part_count; i++) {
        harms |= plan->fates[i] == FATE_KEPT && builder->new_faults[i] != 0;
    }
    for (uint16_t i = 0; i < plan->design.part_count; i++) {
        const Part part = plan->design.parts[i];
        Vec3 tint;
        if (plan->fates[i] == FATE_ADDED || builder_plan_displaces(builder, i)) {
            const bool doubtful = harms || builder->new_faults[i] != 0;
            add_ghost(stage, part, light_of(doubtful ? GHOST_DOUBTFUL : GHOST_GOOD), 1);
        } else if (!cutaway_hides(&builder->cutaway, part.at) && highlight(builder, i, &tint)) {
            const bool shrunk = cutaway_shrinks(&builder->cutaway, part);
            add_ghost(stage, part, tint, shrunk ? 2 * X_RAY_SCALE : HIGHLIGHT_SCALE);
        }
    }
    for (uint16_t i = 0; i < plan->misfit_count; i++) {
        add_ghost(stage, plan->misfits[i], light_of(GHOST_BAD), MISFIT_SCALE);
    }
}
