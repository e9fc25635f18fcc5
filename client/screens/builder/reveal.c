/* Bringing one part into sight, wherever it is on the ship or in it. */
#include "client/screens/builder/tools.h"

/* Other places to look from: round the ship in steps, at each of these heights. From one of them
 * any bare face is seen at less than 45 degrees, so that its neighbours do not hide its middle. */
static const double VIEW_PITCHES[] = {-60 * DEGREE, -30 * DEGREE, 30 * DEGREE, 60 * DEGREE};
enum {
    VIEW_YAWS = 8
};

/* From the focus toward the eye. */
static Vec3 backward(const OrbitCamera *orbit)
{
    return quat_rotate(quat_from_euler(orbit->yaw, orbit->pitch, 0), vec3(0, 0, 1));
}

static bool sees_focus(const BuilderScreen *builder, const OrbitCamera *orbit, uint16_t part)
{
    const Design *design = &builder->document.editor.design;
    const PartSet all = selection_of_all(design);
    const Vec3 back = backward(orbit);
    const Sightline ray = {vec3_add_scaled(orbit->focus, back, orbit->distance), vec3_negate(back)};
    return cutaway_touch(&builder->cutaway, design, &all, ray).part == part;
}

/* By as little as will do. False if the part is buried. */
static bool turn_to_see(BuilderScreen *builder, uint16_t part)
{
    const OrbitCamera now = builder->orbit;
    double best = sees_focus(builder, &now, part) ? INFINITY : -INFINITY;
    for (int i = 0; i < (int)COUNT_OF(VIEW_PITCHES) * VIEW_YAWS; i++) {
        OrbitCamera other = now;
        other.yaw += 2 * PI / VIEW_YAWS * (i % VIEW_YAWS);
        other.pitch = VIEW_PITCHES[i / VIEW_YAWS];
        const double likeness = vec3_dot(backward(&other), backward(&now));
        if (likeness > best && sees_focus(builder, &other, part)) {
            best = likeness;
            builder->orbit = other;
        }
    }
    return best > -INFINITY;
}

void builder_select_part(BuilderScreen *builder, uint16_t part)
{
    const Cell at = builder->document.editor.design.parts[part].at;
    const PartSet alone = selection_of_part(part);
    Cutaway *cutaway = &builder->cutaway;
    builder_select(builder, &alone);
    builder->orbit.focus = cell_centre(at);
    if (cutaway->sliced || !turn_to_see(builder, part)) {
        cutaway->sliced = true;
        cutaway->axis = (int)direction_nearest(backward(&builder->orbit)) / 2;
    }
    cutaway->layer = cell_along(at, cutaway->axis);
}
