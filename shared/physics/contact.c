#include "shared/physics/contact.h"

#include "shared/math/random.h"

/* Bodies at one point part the way they are moving, or else a way that their ids pick. */
static Vec3 parting_direction(const Shape *a, const Shape *b)
{
    Random random = {(uint64_t)a->id << 32 | b->id};
    return vec3_normalize_or(vec3_sub(b->motion.velocity, a->motion.velocity),
                             random_direction(&random));
}

ContactPoint contact_between_centres(const Shape *a, const Shape *b)
{
    const Vec3 offset = vec3_sub(b->motion.position, a->motion.position);
    const double distance = vec3_length(offset);
    const double reach = a->radius + b->radius;
    return (ContactPoint){
        .arm = {vec3_scale(offset, a->radius / reach), vec3_scale(offset, -b->radius / reach)},
        .normal =
            distance > reach * 1e-12 ? vec3_scale(offset, 1 / distance) : parting_direction(a, b),
        .gap = distance - reach,
        .part = {NO_PART, NO_PART},
    };
}

/* Most probes find no point, so the kilobyte of slots is left for the first one to fill. */
void picker_begin(PointPicker *picker, const Shape *a, const Shape *b)
{
    picker->a = a;
    picker->b = b;
    picker->offered = 0;
}

void picker_offer(PointPicker *picker, const ContactPoint *point)
{
    if (picker->offered == 0) {
        picker->first_normal = point->normal;
    }
    const Vec3 across = vec3_perpendicular(picker->first_normal);
    const double u = vec3_dot(point->arm[0], across);
    const double v = vec3_dot(point->arm[0], vec3_cross(picker->first_normal, across));
    const double closing = contact_closing_speed(point, &picker->a->motion, &picker->b->motion);
    const double scores[MANIFOLD_POINTS] = {-point->gap, closing, u,      -u,    v,
                                            -v,          u + v,   -u - v, u - v, v - u};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        if (picker->offered == 0 || scores[i] > picker->score[i]) {
            picker->best[i] = *point;
            picker->score[i] = scores[i];
            picker->serial[i] = picker->offered;
        }
    }
    picker->offered++;
}

void picker_finish(const PointPicker *picker, Manifold *manifold)
{
    manifold->count = 0;
    for (int i = 0; picker->offered > 0 && i < MANIFOLD_POINTS; i++) {
        int first = 0;
        while (picker->serial[first] != picker->serial[i]) {
            first++;
        }
        if (first == i) {
            manifold->points[manifold->count++] = picker->best[i];
        }
    }
}
