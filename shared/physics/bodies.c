#include "shared/physics/bodies.h"

#include "shared/physics/rotation.h"

void bodies_init(Bodies *bodies, const uint32_t counts[BODY_KIND_COUNT])
{
    *bodies = (Bodies){0};
    for (int kind = 0; kind < BODY_KIND_COUNT; kind++) {
        bodies->first[kind + 1] = bodies->first[kind] + counts[kind];
    }
    const uint32_t count = bodies->first[BODY_KIND_COUNT];
    bodies->count = count;
    bodies->alive = memory_allocate(count, sizeof *bodies->alive);
    bodies->position = memory_allocate(count, sizeof *bodies->position);
    bodies->velocity = memory_allocate(count, sizeof *bodies->velocity);
    bodies->orientation = memory_allocate(count, sizeof *bodies->orientation);
    bodies->spin = memory_allocate(count, sizeof *bodies->spin);
    bodies->gravity = memory_allocate(count, sizeof *bodies->gravity);
    bodies->mass = memory_allocate(count, sizeof *bodies->mass);
    bodies->radius = memory_allocate(count, sizeof *bodies->radius);
    bodies->hulls = memory_allocate(counts[BODY_HULL], sizeof *bodies->hulls);
    bodies->owner = memory_allocate(counts[BODY_HULL], sizeof *bodies->owner);
    bodies->shooter = memory_allocate(counts[BODY_SHOT], sizeof *bodies->shooter);
}

void bodies_free(Bodies *bodies)
{
    free(bodies->alive);
    free(bodies->position);
    free(bodies->velocity);
    free(bodies->orientation);
    free(bodies->spin);
    free(bodies->gravity);
    free(bodies->mass);
    free(bodies->radius);
    free(bodies->hulls);
    free(bodies->owner);
    free(bodies->shooter);
}

static int ascending(const void *left, const void *right)
{
    const BodyId a = *(const BodyId *)left;
    const BodyId b = *(const BodyId *)right;
    return (a > b) - (a < b);
}

void bodies_sort_ids(BodyId *ids, uint32_t count)
{
    if (count > 1) {
        qsort(ids, count, sizeof *ids, ascending);
    }
}

void body_refresh_spin(Bodies *bodies, BodyId body)
{
    const Hull *hull = body_hull(bodies, body);
    bodies->spin[body] = rotation_spin(bodies->orientation[body], hull->angular_momentum,
                                       &hull->airframe->mass.principal);
}
