#include "shared/game/sight.h"

#include "shared/physics/sweep.h"

/* m: a long slanting line has a huge box, so asteroids are sought along it a stretch at a time. */
#define STRETCH 100.0

enum {
    MOST_STRETCHES = 32
};

typedef struct {
    const Bodies *bodies;
    Vec3 from;
    Vec3 span;
    bool clear;
} SightLine;

static void test_against(void *context, BodyId body)
{
    SightLine *line = context;
    Overlap overlap;
    line->clear &= !sweep_spheres(vec3_sub(line->from, line->bodies->position[body]), line->span,
                                  line->bodies->radius[body], 1, &overlap);
}

bool sight_is_clear(const World *world, Vec3 from, Vec3 to)
{
    SightLine line = {&world->physics.bodies, from, vec3_sub(to, from), .clear = true};
    for (BodyId planet = 0; planet < line.bodies->first[BODY_ASTEROID]; planet++) {
        test_against(&line, planet);
    }
    const int stretches = (int)scalar_min(vec3_length(line.span) / STRETCH + 1, MOST_STRETCHES);
    for (int i = 0; i < stretches && line.clear; i++) {
        const Vec3 start = vec3_lerp(from, to, (double)i / stretches);
        const Vec3 end = vec3_lerp(from, to, (double)(i + 1) / stretches);
        physics_visit_asteroids(&world->physics, box_including((Box){start, start}, end),
                                test_against, &line);
    }
    return line.clear;
}
