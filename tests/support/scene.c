#include "tests/support/scene.h"

#include <stdarg.h>
#include <string.h>

void scene_begin(SceneText *text, const char *settings, ...)
{
    *text = (SceneText){0};
    memory_stream_open(&text->stream);
    va_list arguments;
    va_start(arguments, settings);
    fputs("{", text->stream.out);
    vfprintf(text->stream.out, settings, arguments);
    fputs(", 'bodies': [", text->stream.out);
    va_end(arguments);
}

void scene_add(SceneText *text, const char *body, ...)
{
    va_list arguments;
    va_start(arguments, body);
    fputs(text->body_count++ > 0 ? ", {" : "{", text->stream.out);
    vfprintf(text->stream.out, body, arguments);
    fputs("}", text->stream.out);
    va_end(arguments);
}

json_t *json_from_single_quoted(char *text)
{
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
}

Scenario scene_end(SceneText *text)
{
    fputs("]}", text->stream.out);
    memory_stream_close(&text->stream);
    json_t *root = json_from_single_quoted(text->stream.text);
    Scenario scene;
    Error error;
    if (!scenario_from_json(root, &scene, &error)) {
        fprintf(stderr, "%s in %.400s\n", error.message, text->stream.text);
        abort();
    }
    json_decref(root);
    free(text->stream.text);
    return scene;
}

void scene_run(Scenario *scene, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        scenario_step(scene);
    }
}

Event scene_run_until(Scenario *scene, EventType type)
{
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        scenario_step(scene);
        for (uint32_t i = 0; i < scene->world->events.count; i++) {
            if (scene->world->events.items[i].type == type) {
                return scene->world->events.items[i];
            }
        }
    }
    fprintf(stderr, "no event of type %d\n", type);
    abort();
}

Motion scene_motion(const Scenario *scene, uint32_t index)
{
    return body_motion(&scene->world->physics.bodies, scene->bodies[index]);
}

Airframe *scene_airframe(const Scenario *scene, uint32_t index)
{
    return &world_craft(scene->world, scene->bodies[index])->airframe;
}

Totals world_totals(const World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    Totals totals = {0};
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        if (!bodies->alive[body]) {
            continue;
        }
        const Motion motion = body_motion(bodies, body);
        const double mass = bodies->mass[body];
        Vec3 own =
            vec3_scale(motion.spin, 0.4 * mass * bodies->radius[body] * bodies->radius[body]);
        if (body_is(bodies, body, BODY_HULL)) {
            const Mat3 inertia = world_craft(world, body)->airframe.mass.inertia;
            own = quat_rotate(motion.orientation,
                              mat3_apply(inertia, quat_unrotate(motion.orientation, motion.spin)));
        }
        const Vec3 momentum = vec3_scale(motion.velocity, mass);
        totals.momentum = vec3_add(totals.momentum, momentum);
        totals.angular_momentum =
            vec3_add(totals.angular_momentum, vec3_add(own, vec3_cross(motion.position, momentum)));
        totals.kinetic_energy +=
            (vec3_dot(momentum, motion.velocity) + vec3_dot(own, motion.spin)) / 2;
    }
    return totals;
}
