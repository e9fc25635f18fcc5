#include "client/builder/brush.h"

/* The slab method: a ray is in a box from its last entry between two faces to its first exit. */
static bool enter_cell(Vec3 from_centre, Vec3 direction, double *distance, Direction *face)
{
    double entry = 0;
    double exit = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double start = vec3_component(from_centre, axis);
        const double rate = vec3_component(direction, axis);
        if (rate == 0) {
            exit = fabs(start) > CELL_SIZE / 2 ? 0 : exit;
            continue;
        }
        const double to_middle = -start / rate;
        const double half_crossing = CELL_SIZE / 2 / fabs(rate);
        if (to_middle - half_crossing > entry) {
            entry = to_middle - half_crossing;
            *face = direction_along(axis, -rate);
        }
        exit = scalar_min(exit, to_middle + half_crossing);
    }
    *distance = entry;
    return entry > 0 && entry <= exit;
}

Touch design_touch(const Design *design, Vec3 origin, Vec3 direction)
{
    Touch touch = {.part = NO_PART};
    double nearest = INFINITY;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Vec3 from_centre = vec3_sub(origin, cell_centre(design->parts[i].at));
        double distance = 0;
        Direction face = PLUS_X;
        if (enter_cell(from_centre, direction, &distance, &face) && distance < nearest) {
            nearest = distance;
            touch = (Touch){i, face, vec3_add_scaled(origin, direction, distance)};
        }
    }
    return touch;
}

/* A thruster's nozzle and point defence face away from the face. A wedge leans or stands on it. */
static Orientation suited_orientation(PartType type, Direction face)
{
    Orientation orientation = 0;
    if (STANDARD_CATALOGUE.parts[type].thrust > 0) {
        orientation = orientation_facing(direction_opposite(face));
    } else if (part_weapon(&STANDARD_CATALOGUE.parts[type]) == WEAPON_POINT_DEFENCE) {
        orientation = orientation_facing(face);
    } else if (type == PART_WEDGE && !orientation_from_axes(face, PLUS_Y, &orientation)) {
        orientation_from_axes(MINUS_Z, face, &orientation);
    }
    return orientation;
}

Part brush_part(const Brush *brush, const Design *design, Touch touch)
{
    return (Part){
        .at = cell_neighbour(design->parts[touch.part].at, touch.face),
        .type = (uint8_t)brush->type,
        .orientation =
            brush->turned ? brush->orientation : suited_orientation(brush->type, touch.face),
        .paint = (uint8_t)brush->paint,
    };
}

void brush_choose_type(Brush *brush, PartType type)
{
    brush->type = type;
    brush->turned = false;
    brush->orientation = 0;
}

void brush_turn_to(Brush *brush, Orientation orientation)
{
    brush->turned = true;
    brush->orientation = orientation;
}

void brush_pick(Brush *brush, Part part)
{
    brush->type = part.type;
    brush->paint = part.paint;
    brush->group = part.group;
    brush_turn_to(brush, part.orientation);
}

bool brush_apply(const Brush *brush, Editor *editor, Touch touch)
{
    const Cell at = editor->design.parts[touch.part].at;
    if (brush->tool == TOOL_PAINT) {
        return editor_paint(editor, at, brush->paint);
    }
    if (brush->tool == TOOL_GROUP) {
        return editor_set_group(editor, at, brush->group);
    }
    return editor_place(editor, brush_part(brush, &editor->design, touch));
}
