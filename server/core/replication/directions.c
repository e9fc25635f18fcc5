#include "server/core/replication/directions.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/physics/kepler.h"

enum {
    MOST_DESCRIBED = 3 /* which fit in a notice */
};

void notice_add(NoticeText *notice, const char *format, ...)
{
    const size_t length = strlen(notice->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text + length, sizeof notice->text - length, format, arguments);
    va_end(arguments);
}

static void write_bearing(NoticeText *notice, Motion ship, Vec3 place)
{
    const Vec3 way = quat_unrotate(ship.orientation, vec3_sub(place, ship.position));
    const double right = atan2(way.x, -way.z) / DEGREE;
    const double up = atan2(way.y, hypot(way.x, way.z)) / DEGREE;
    notice_add(notice, "%.0f deg %s, %.0f %s", fabs(right), right < 0 ? "left" : "right", fabs(up),
               up < 0 ? "down" : "up");
}

static void write_ball(NoticeText *notice, Motion ship, const Objective *ball)
{
    notice_add(notice, "%s%s", notice->text[0] != '\0' ? " " : "", ball->label);
    if (ball->holder != TEAM_NONE) {
        notice_add(notice, " (%s)", TEAMS[ball->holder].name);
    }
    notice_add(notice, ": %.0f m, ", vec3_distance(ball->position, ship.position));
    write_bearing(notice, ship, ball->position);
    if (ball->top_speed > 0) {
        notice_add(notice, ", %.0f m/s apart", vec3_distance(ball->velocity, ship.velocity));
    }
    notice_add(notice, ".");
}

/* The assist of version 0.1 can only hover, so the pilot has to fly the orbit. */
static void write_shell(NoticeText *notice, const World *world, SeatId seat, const Objective *shell)
{
    const Motion ship = body_motion(&world->physics.bodies, world_ship_body(world, seat));
    const double distance = vec3_distance(shell->position, ship.position);
    Primary planet;
    if (world->seats[seat].task.share == 1) {
        notice_add(notice, "%s: you are scoring. Keep coasting.", shell->label);
    } else if (distance > shell->radius) {
        notice_add(notice, "%s: %.0f m below you, ", shell->label, distance - shell->radius);
        write_bearing(notice, ship, shell->position);
        notice_add(notice, ".");
    } else if (distance < shell->inner_radius) {
        notice_add(notice, "%s: %.0f m above you.", shell->label, shell->inner_radius - distance);
    } else if (primary_at(&world->physics.orbits, ship.position, &planet)) {
        notice_add(notice,
                   "%s: you are in it. Fly level at %.0f m/s, then coast with the assist off.",
                   shell->label, kepler_circular_speed(&planet, distance));
    }
}

static const Objective *nearest(const Objectives *objectives, Vec3 position)
{
    const Objective *best = objectives->items;
    for (const Objective *it = best; it < objectives->items + objectives->count; it++) {
        if (vec3_distance(it->position, position) - it->radius <
            vec3_distance(best->position, position) - best->radius) {
            best = it;
        }
    }
    return best;
}

void directions_write(NoticeText *notice, const World *world, SeatId seat)
{
    const Objectives *objectives = &world->objectives;
    const Motion ship = body_motion(&world->physics.bodies, world_ship_body(world, seat));
    const Task task = world->seats[seat].task;
    if (objectives->count == 0) {
        return;
    }
    const bool has_task = task.objective > 0 && task.objective <= objectives->count;
    const Objective *chosen =
        has_task ? &objectives->items[task.objective - 1] : nearest(objectives, ship.position);
    if (chosen->kind == OBJECTIVE_SHELL) {
        write_shell(notice, world, seat, chosen);
    } else if (has_task) {
        notice_add(notice, chosen->kind == OBJECTIVE_GATE ? "Next is" : "You are at");
        write_ball(notice, ship, chosen);
    } else {
        for (uint32_t i = 0; i < objectives->count && i < MOST_DESCRIBED; i++) {
            write_ball(notice, ship, &objectives->items[i]);
        }
    }
}
