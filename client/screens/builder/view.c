/* The builder's picture: the design, under its lights. */
#include "client/screens/builder/tools.h"

static bool is_drawn_whole(const BuilderScreen *builder, uint16_t index)
{
    const Part part = builder->document.editor.design.parts[index];
    return !cutaway_hides(&builder->cutaway, part.at) &&
           !cutaway_shrinks(&builder->cutaway, part) && !builder_plan_displaces(builder, index);
}

/* As much of it as the slice, the X-ray and the plan leave to be seen. */
static void add_part(const BuilderScreen *builder, Stage *stage, uint16_t index)
{
    const Part part = builder->document.editor.design.parts[index];
    if (!cutaway_hides(&builder->cutaway, part.at) && !builder_plan_displaces(builder, index)) {
        Prop prop = builder_part_prop(builder, index);
        prop.scale *= cutaway_shrinks(&builder->cutaway, part) ? X_RAY_SCALE : 1;
        stage_add_solid(stage, (Model)STANDARD_CATALOGUE.parts[part.type].shape, &prop);
        builder_stage_clear_line(builder, stage, index);
    }
}

/* The showpiece has flames; but it is all of the attached parts, in their paint, and no others. */
static void add_parts(const BuilderScreen *builder, Stage *stage, double time_s)
{
    const Design *design = &builder->document.editor.design;
    bool as_built = builder->colour_by == COLOUR_BY_PAINT && !builder->duels.greys_ship;
    for (uint16_t i = 0; i < design->part_count; i++) {
        as_built &= is_drawn_whole(builder, i);
    }
    if (as_built) {
        showpiece_stage(&builder->showpiece, stage, time_s);
    }
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (!as_built || (builder->appraisal.report.faults[i] & FAULT_DETACHED)) {
            add_part(builder, stage, i);
        }
    }
}

/* Returns whether any thrusters are meant to be firing. */
static bool fire_thrusters(BuilderScreen *builder)
{
    if (builder->hovered_push != NO_PUSH) {
        showpiece_fire_push(&builder->showpiece, builder->hovered_push);
    } else if (builder->brush.tool == TOOL_GROUP && builder->brush.group != 0) {
        return showpiece_fire_group(&builder->showpiece, builder->brush.group);
    } else {
        showpiece_fire_push(&builder->showpiece,
                            builder->shows_forces ? builder->chosen_push : NO_PUSH);
        return builder->shows_forces;
    }
    return true;
}

void builder_stage(BuilderScreen *builder, Shell *shell, const Camera *camera)
{
    Stage *stage = &shell->stage;
    shell_begin_stage(shell, camera);

    /* The lights go round with the camera, so that no side of the ship is in the dark. */
    stage_place_star(stage, quat_rotate(camera->orientation, vec3(-6e6, 6e6, 5e6)), 0);
    stage->fill_direction = quat_rotate(camera->orientation, vec3(0.8, -0.6, 0));
    stage->fill_light = vec3(0.22, 0.28, 0.42);

    builder->thrusters_fire = fire_thrusters(builder);
    add_parts(builder, stage, shell->ui.time_s);
    builder_stage_guides(builder, stage);
    builder_stage_ghosts(builder, stage);
}
