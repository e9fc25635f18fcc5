/* What the views put in the builder's picture. */
#include "client/screens/builder/builder_screen.h"

#define ALBEDO 0.7
#define PRIMER ((Vec3){0.2, 0.22, 0.25}) /* in place of paint, on which the duels' glow is lost */
#define BEAM_LENGTH (6 * CELL_SIZE)
#define BEAM_RADIUS 0.22 /* m */
#define BEAM_BRIGHTNESS 2.2

static Vec3 swatch_light(const Colouring *colouring, uint16_t part)
{
    return colour_light(colour_from_hex(colouring->swatches[colouring->swatch_of[part]].colour));
}

Prop builder_part_prop(const BuilderScreen *builder, uint16_t part)
{
    Prop prop = part_prop(builder->document.editor.design.parts[part], team_colour(0));
    if (builder->colouring.swatch_of[part] != NO_SWATCH) {
        prop.paint = vec3_scale(swatch_light(&builder->colouring, part), ALBEDO);
    } else if (builder->duels.greys_ship) {
        prop.paint = PRIMER;
    }
    return prop;
}

void builder_stage_clear_line(const BuilderScreen *builder, Stage *stage, uint16_t index)
{
    const Part part = builder->document.editor.design.parts[index];
    Direction way = PLUS_X;
    if (builder->colour_by == COLOUR_BY_LINES && builder->appraisal.report.faults[index] == 0 &&
        part_line(part, &builder->appraisal.catalogue, &way)) {
        const Vec3 along = direction_vector(way);
        const Vec3 mouth = vec3_add_scaled(cell_centre(part.at), along, CELL_SIZE / 2);
        const Vec3 light = vec3_scale(swatch_light(&builder->colouring, index), BEAM_BRIGHTNESS);
        stage_add_glow(stage, (Glow){mouth, vec3_add_scaled(mouth, along, BEAM_LENGTH), BEAM_RADIUS,
                                     BEAM_RADIUS, light, .tail_share = 0});
    }
}
