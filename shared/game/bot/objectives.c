#include "shared/game/bot/objectives.h"

#include "shared/game/bot/evasion.h"
#include "shared/physics/kepler.h"

#define SHELL_MARGIN 0.3 /* of its thickness, that a bot keeps from either side */

/* Added to the distance of a satellite, in m. */
#define HELD_PENALTY 3000.0  /* if its team holds it, and nobody is taking it */
#define CROWD_PENALTY 600.0  /* for each teammate who is nearer to it */
#define CHANGE_PENALTY 300.0 /* if it was making for another */

#define FORESIGHT_S 4.0
#define FINAL_APPROACH 200.0 /* m, within which it stops weaving */
#define FLINCH_S 1.0         /* after a hit, for which it would rather dodge than score */

/* The velocity of a round orbit from here, the way that it is going. */
static Vec3 circling(const BotView *view, const Primary *planet)
{
    const Vec3 arm = vec3_sub(view->motion.position, planet->position);
    const Vec3 level = vec3_reject(vec3_sub(view->motion.velocity, planet->velocity),
                                   vec3_normalize_or(arm, VEC3_UP));
    return vec3_add_scaled(planet->velocity, vec3_normalize_or(level, VEC3_ZERO),
                           kepler_circular_speed(planet, vec3_length(arm)));
}

/* For good; or for long enough to score, on a path that clears the ground. */
static bool stays_in(const BotView *view, const Objective *shell, const Primary *planet)
{
    const Motion own = view->motion;
    const Apsides apsides = kepler_apsides(planet, own.position, own.velocity);
    const Vec3 arm = vec3_sub(own.position, planet->position);
    const double climb = vec3_dot(vec3_sub(own.velocity, planet->velocity), arm) / vec3_length(arm);
    const double soon =
        scalar_clamp(vec3_length(arm) + climb * FORESIGHT_S, apsides.periapsis, apsides.apoapsis);
    return objective_contains(shell, own.position) && soon > shell->inner_radius &&
           soon < shell->radius && apsides.periapsis > (planet->radius + shell->inner_radius) / 2;
}

static BotCourse coast_in(const BotPilot *bot, const BotView *view, const Objective *shell,
                          Vec3 weave)
{
    Primary planet;
    if (!primary_at(view->orbits, view->motion.position, &planet) ||
        vec3_distance(planet.position, shell->position) > planet.radius) {
        return (BotCourse){.velocity = course_rendezvous(view, shell->position, shell->velocity)};
    }
    if (evasion_was_hit(bot, view, FLINCH_S)) {
        return (BotCourse){.velocity = vec3_add_scaled(circling(view, &planet), weave, 0.5)};
    }
    const double margin = SHELL_MARGIN * (shell->radius - shell->inner_radius);
    const double distance = vec3_distance(view->motion.position, planet.position);
    if (stays_in(view, shell, &planet)) {
        return (BotCourse){view->motion.velocity, .coasts = true};
    }
    return course_held(
        view, HOLD_ORBIT,
        scalar_clamp(distance, shell->inner_radius + margin, shell->radius - margin) -
            planet.radius);
}

static BotCourse keep_pace(const BotView *view, uint32_t index, Vec3 weave)
{
    const Objective *satellite = &view->objectives[index];
    const double distance = vec3_distance(satellite->position, view->motion.position);
    const Vec3 berth = vec3_scale(random_direction(&(Random){view->seat}), satellite->radius / 2);
    const bool guarding = satellite->holder == view->team && satellite->progress == 0;
    const Vec3 velocity =
        course_rendezvous(view, vec3_add(satellite->position, berth), satellite->velocity);
    return (BotCourse){
        vec3_add_scaled(velocity, weave, guarding || distance > FINAL_APPROACH ? 0.5 : 0),
        .hold = HOLD_OBJECTIVE, .hold_value = (uint16_t)index};
}

static double cost_of(const BotPilot *bot, const BotView *view, uint32_t index)
{
    const Objective *it = &view->objectives[index];
    const double distance = vec3_distance(it->position, view->motion.position);
    if (it->kind != OBJECTIVE_SATELLITE) {
        return it->kind == OBJECTIVE_SHELL ? distance - it->radius : HUGE_VAL;
    }
    double cost = distance + (it->holder == view->team && it->progress == 0 ? HELD_PENALTY : 0) +
                  (index != bot->objective ? CHANGE_PENALTY : 0);
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        const Sighting *ally = &view->obstacles[i];
        if (ally->airframe != NULL && vec3_distance(ally->position, it->position) < distance) {
            cost += CROWD_PENALTY;
        }
    }
    return cost;
}

bool objectives_course(BotPilot *bot, const BotView *view, Vec3 weave, BotCourse *course)
{
    uint32_t best = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < view->objective_count; i++) {
        const double cost = cost_of(bot, view, i);
        best = cost < least ? i : best;
        least = scalar_min(cost, least);
    }
    if (least == HUGE_VAL) {
        return false;
    }
    bot->objective = best;
    *course = view->objectives[best].kind == OBJECTIVE_SHELL
                  ? coast_in(bot, view, &view->objectives[best], weave)
                  : keep_pace(view, best, weave);
    return true;
}
