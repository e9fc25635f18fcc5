#include "shared/physics/collisions.h"

#include <string.h>

#include "shared/math/random.h"
#include "shared/physics/halting.h"
#include "shared/physics/hull_contact.h"
#include "shared/physics/impact.h"
#include "shared/physics/sweep.h"

enum {
    /* In the units of budget.h. */
    PAIR_WORK = 4,
    TOUCH_WORK = 100, /* it also bounds the memory that contacts take */
    MEMBER_WORK = 16, /* launching, filing and finishing a body's path */

    DRIFT_SAMPLES = 32,
    USUAL_CONTACTS = 512, /* room made ahead, so that ordinary play allocates nothing */
};

#define GRID_UNIT 32.0   /* m: one level of the grid takes ships, shots and common asteroids */
#define PACKED_CELL 96.0 /* m: several ticks of a shot's flight */

/* After meeting the boundary a body flies at least this share of its radius before meeting it
 * again. One that grazes the inside of a sphere would otherwise meet it endlessly. */
#define BOUNDARY_FREE_FLIGHT 1e-3

static void reserve_contacts(Collisions *collisions, uint32_t count)
{
    LIST_RESERVE(collisions->queue, count);
    LIST_RESERVE(collisions->changed, count);
    LIST_RESERVE(collisions->put_off, count);
    LIST_RESERVE(collisions->resting.pairs, count);
    LIST_RESERVE(collisions->resting.met, count);
    solver_reserve(&collisions->resting.solver, count);
    solver_reserve(&collisions->impact_solver, 1);
    if (count > 0) {
        ballast_reserve(&collisions->resting.solver.ballast, collisions->step.paths.bodies, count);
    }
}

Collisions *collisions_create(Bodies *bodies, PhysicsRules rules)
{
    Collisions *collisions = memory_allocate(1, sizeof *collisions);
    collisions->step = (StepContext){
        .paths = {bodies, .of = memory_allocate(bodies->count, sizeof(Path))}, .rules = rules};
    budget_init(&collisions->step.budget, bodies);
    active_set_init(&collisions->active, &collisions->step.paths, rules.boundary_radius);
    const uint32_t asteroids = bodies->first[BODY_HULL] - bodies->first[BODY_ASTEROID];
    broad_phase_init(&collisions->grid, asteroids / 16);
    packed_grid_init(&collisions->packed_grid, bodies->count - asteroids + asteroids / 16);
    collisions->impact_solver = (Solver){.bodies = bodies, .friction = rules.friction};
    collisions->resting.solver = collisions->impact_solver;
    collisions->shifts = memory_allocate(bodies->count, sizeof *collisions->shifts);
    const uint32_t hulls = bodies->first[BODY_SHOT] - bodies->first[BODY_HULL];
    reserve_contacts(collisions, hulls < USUAL_CONTACTS ? hulls : USUAL_CONTACTS);
    return collisions;
}

void collisions_reset(Collisions *collisions, PhysicsRules rules)
{
    collisions->step.rules = rules;
    collisions->impact_solver.friction = collisions->resting.solver.friction = rules.friction;
    corridors_reset(&collisions->active.corridors, rules.boundary_radius);
}

void collisions_destroy(Collisions *collisions)
{
    free(collisions->step.paths.of);
    budget_free(&collisions->step.budget);
    active_set_free(&collisions->active);
    broad_phase_free(&collisions->grid);
    packed_grid_free(&collisions->packed_grid);
    free(collisions->queue.items);
    resting_free(&collisions->resting);
    solver_free(&collisions->impact_solver);
    free(collisions->changed.items);
    free(collisions->put_off.items);
    free(collisions->shifts);
    free(collisions);
}

/* A shot passes through its own ship and that ship's other shots. */
static BodyId side_of(const Bodies *bodies, BodyId body)
{
    return body_is(bodies, body, BODY_SHOT) ? bodies->shooter[body - bodies->first[BODY_SHOT]]
                                            : body;
}

static bool is_ghostly_shot(const Bodies *bodies, BodyId body)
{
    return body >= bodies->first[BODY_SHOT] && bodies->radius[body] < bodies->ghostly_radius;
}

static bool pass_through_each_other(const Bodies *bodies, BodyId a, BodyId b)
{
    const OwnerId owner = body_owner(bodies, a);
    return side_of(bodies, a) == side_of(bodies, b) ||
           (owner != NO_OWNER && owner == body_owner(bodies, b)) ||
           (bodies->ghostly_hulls && body_is(bodies, a, BODY_HULL) &&
            body_is(bodies, b, BODY_HULL)) ||
           (is_ghostly_shot(bodies, a) && is_ghostly_shot(bodies, b));
}

static bool can_meet(const Paths *paths, Pair pair)
{
    const Bodies *bodies = paths->bodies;
    bool can_change = false;
    for (int side = 0; side < 2; side++) {
        if (path_rides_with(paths, pair.body[side], pair.body[!side])) {
            return false;
        }
        can_change |= pair_moves(bodies, pair, side) && path_can_change(paths, pair.body[side]);
    }
    return can_change && bodies->alive[pair.body[0]] && bodies->alive[pair.body[1]] &&
           !pass_through_each_other(bodies, pair.body[0], pair.body[1]);
}

static double centre_distance(const Paths *paths, BodyId seeker, BodyId found)
{
    return vec3_distance(paths->bodies->position[seeker],
                         path_position_at(paths, found, paths->of[seeker].start_s));
}

/* Two bodies that both changed course find each other twice. */
static bool is_swept_already(Collisions *collisions, const PredictedImpact *asked)
{
    const BodyId *body = asked->pair.body;
    PredictedImpact *last = &collisions->swept[(body[0] * 17 + body[1]) % SWEPT_MEMORY];
    const bool same = pair_compare(&last->pair, &asked->pair) == 0 &&
                      last->version[0] == asked->version[0] &&
                      last->version[1] == asked->version[1];
    *last = *asked;
    return same;
}

/* A hull, and anything but a shot. */
static bool is_dear(const Bodies *bodies, Pair pair)
{
    return body_is(bodies, pair.body[1], BODY_HULL);
}

static void predict(Collisions *collisions, Pair pair)
{
    const Paths *paths = &collisions->step.paths;
    PredictedImpact prediction = {
        0, pair, {paths->of[pair.body[0]].version, paths->of[pair.body[1]].version}};
    collisions->step.budget.left -= PAIR_WORK;
    if (can_meet(paths, pair) &&
        !(is_dear(paths->bodies, pair) && is_swept_already(collisions, &prediction)) &&
        pair_sweep(&collisions->step, pair, &prediction.time_s)) {
        impact_queue_push(&collisions->queue, prediction);
        collisions->step.budget.left -= PAIR_WORK;
    }
}

/* Deep inside something at least about its own size. */
static bool is_crowded(const Paths *paths, BodyId seeker, BodyId found)
{
    const double *radius = paths->bodies->radius;
    return !body_is(paths->bodies, pair_of(seeker, found).body[1], BODY_SHOT) &&
           radius[found] > radius[seeker] / 2 &&
           centre_distance(paths, seeker, found) < 0.75 * (radius[seeker] + radius[found]);
}

static bool predict_pair(void *context, uint32_t seeker_place, uint32_t found_place)
{
    Collisions *collisions = context;
    const BodyId seeker = collisions->active.members.items[seeker_place];
    const BodyId found = collisions->active.members.items[found_place];
    if (pass_through_each_other(collisions->step.paths.bodies, seeker, found)) {
        return false;
    }
    predict(collisions, pair_of(seeker, found));
    return is_crowded(&collisions->step.paths, seeker, found);
}

static bool predict_pair_and_note_touch(void *context, uint32_t seeker_place, uint32_t found_place)
{
    Collisions *collisions = context;
    const BodyId seeker = collisions->active.members.items[seeker_place];
    const BodyId found = collisions->active.members.items[found_place];
    const Paths *paths = &collisions->step.paths;
    const Pair pair = pair_of(seeker, found);
    const Bodies *bodies = paths->bodies;
    if (pass_through_each_other(bodies, seeker, found)) {
        return false;
    }
    /* The skin is for slow pairs. A fast one inside it may be about to miss. */
    const bool slow =
        vec3_distance(bodies->velocity[seeker], bodies->velocity[found]) < RESTING_SPEED;
    const double reach = bodies->radius[seeker] + bodies->radius[found] + (slow ? CONTACT_SKIN : 0);
    const bool may_touch =
        !body_is(bodies, pair.body[1], BODY_SHOT) && centre_distance(paths, seeker, found) <= reach;
    if (may_touch) {
        LIST_APPEND(collisions->resting.pairs, pair);
        LIST_APPEND(collisions->resting.met, pair);
        collisions->step.budget.left -= TOUCH_WORK;
    }
    if (may_touch && is_dear(bodies, pair)) {
        LIST_APPEND(collisions->put_off, pair);
    } else {
        predict(collisions, pair);
    }
    return is_crowded(paths, seeker, found);
}

static void sweep_to_boundary(Collisions *collisions, BodyId body, bool just_reflected)
{
    const Paths *paths = &collisions->step.paths;
    const Bodies *bodies = paths->bodies;
    const double boundary = collisions->step.rules.boundary_radius;
    const Chord chord = path_chord(paths, body);
    double room = boundary - chord.radius;
    if (body_is(bodies, body, BODY_HULL)) {
        room = boundary - hull_reach(body_hull(bodies, body)->airframe, bodies->orientation[body],
                                     vec3_normalize_or(chord_end(chord), VEC3_UP));
    }
    const Vec3 velocity = path_velocity(paths, body);
    const double start_s = paths->of[body].start_s;
    double after_s;
    if (!sweep_boundary(bodies->position[body], velocity, room, TICK_SECONDS - start_s, &after_s)) {
        return;
    }
    if (just_reflected) {
        after_s = scalar_max(after_s, BOUNDARY_FREE_FLIGHT * fabs(room) / vec3_length(velocity));
    }
    if (start_s + after_s <= TICK_SECONDS) {
        impact_queue_push(
            &collisions->queue,
            (PredictedImpact){start_s + after_s, {{body, NO_BODY}}, {paths->of[body].version}});
    }
}

static inline void predict_boundary(Collisions *collisions, BodyId body, bool just_reflected)
{
    const Paths *paths = &collisions->step.paths;
    const double boundary = collisions->step.rules.boundary_radius;
    if (boundary != 0 && !body_is(paths->bodies, body, BODY_PLANET) &&
        chord_ends_outside(path_chord(paths, body), boundary)) {
        sweep_to_boundary(collisions, body, just_reflected);
    }
}

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Two bodies meet only if their swept boxes overlap, in any frame. In one where they all move fast
 * the boxes are long and all overlap, so the search is made in the frame of the crowd: on each
 * axis, midway between the quartiles of a sample, which a few fast bodies do not sway. */
static Vec3 drift_of(const ActiveSet *active)
{
    Vec3 drift = VEC3_ZERO;
    for (int axis = 0; active->members.count > DRIFT_SAMPLES && axis < 3; axis++) {
        double speeds[DRIFT_SAMPLES];
        for (uint32_t i = 0; i < DRIFT_SAMPLES; i++) {
            const BodyId body = active->members.items[random_scramble(i) % active->members.count];
            speeds[i] = vec3_component(active->paths->bodies->velocity[body], axis);
        }
        qsort(speeds, DRIFT_SAMPLES, sizeof *speeds, ascending);
        const double middle = (speeds[DRIFT_SAMPLES / 4] + speeds[DRIFT_SAMPLES * 3 / 4 - 1]) / 2;
        drift = vec3_add(drift, vec3_along(axis, middle));
    }
    return drift;
}

static inline Box swept_box(const Collisions *collisions, BodyId body)
{
    return chord_box(chord_seen_from(path_chord(&collisions->step.paths, body), collisions->drift));
}

static PairVisitor visitor_for(Collisions *collisions, PairVisit *visit)
{
    Budget *budget = &collisions->step.budget;
    return (PairVisitor){visit, collisions, &budget->left, &budget->cut_short};
}

/* A match's planets are not in the grid. This visits those among the first `planet_end` places. */
static inline void search_planets(Collisions *collisions, uint32_t place, uint32_t planet_end,
                                  const PairVisitor *visitor)
{
    const Paths *paths = &collisions->step.paths;
    const BodyId *members = collisions->active.members.items;
    const Chord chord = path_chord(paths, members[place]);
    for (uint32_t other = 0; other < planet_end; other++) {
        const Chord planet = path_chord(paths, members[other]);
        if (other != place && chords_come_near(&chord, &planet)) {
            visitor->visit(collisions, place, other);
        }
    }
}

/* Files the ghostly shots, or all the other members. Each of those meets what was filed before it,
 * so no pair comes up twice, and the shots, which are most of a battle, need not search at all. */
static inline void file_members(Collisions *collisions, bool ghostly)
{
    const ActiveSet *active = &collisions->active;
    const Bodies *bodies = collisions->step.paths.bodies;
    const PairVisitor visitor = visitor_for(collisions, predict_pair_and_note_touch);
    PackedGrid *grid = &collisions->packed_grid;
    for (uint32_t place = 0; place < active->members.count; place++) {
        const BodyId body = active->members.items[place];
        if (is_ghostly_shot(bodies, body) != ghostly) {
            continue;
        }
        if (place + PREFETCH_AHEAD < active->members.count) {
            packed_grid_prefetch(grid,
                                 bodies->position[active->members.items[place + PREFETCH_AHEAD]]);
        }
        const Box box = swept_box(collisions, body);
        const bool is_planet = place < active->planet_count;
        predict_boundary(collisions, body, false);
        search_planets(collisions, place, is_planet ? place : active->planet_count, &visitor);
        if (!ghostly && !is_planet) {
            packed_grid_search(grid, place, &box, &visitor);
        }
        if (!is_planet) {
            packed_grid_insert(grid, place, &box);
        }
    }
}

static void predict_all_in_match(Collisions *collisions)
{
    packed_grid_clear(&collisions->packed_grid, collisions->active.members.count, PACKED_CELL);
    if (collisions->step.paths.bodies->ghostly_radius > 0) {
        file_members(collisions, true);
    }
    file_members(collisions, false);
}

static void predict_all(Collisions *collisions)
{
    const ActiveSet *active = &collisions->active;
    broad_phase_clear(&collisions->grid, GRID_UNIT);
    for (uint32_t place = 0; place < active->members.count; place++) {
        const BodyId body = active->members.items[place];
        broad_phase_add(&collisions->grid, place, swept_box(collisions, body));
        predict_boundary(collisions, body, false);
    }
    const PairVisitor visitor = visitor_for(collisions, predict_pair_and_note_touch);
    broad_phase_pairs(&collisions->grid, &visitor);
}

static void rest_chords(Collisions *collisions)
{
    Paths *paths = &collisions->step.paths;
    resting_sort(&collisions->resting);
    resting_solve(&collisions->resting, &collisions->step, 0);
    resting_separate(&collisions->resting, collisions->shifts);
    collisions->changed.count = 0;
    for (uint32_t i = 0; i < collisions->resting.pairs.count; i++) {
        const Pair pair = collisions->resting.pairs.items[i];
        for (int side = 0; side < 2; side++) {
            if (pair_moves(paths->bodies, pair, side) && paths->of[pair.body[side]].version == 0) {
                path_restart(paths, pair.body[side], 0);
                LIST_APPEND(collisions->changed, pair.body[side]);
            }
        }
    }
}

static void file_new(Collisions *collisions, uint32_t place)
{
    const Box box = swept_box(collisions, collisions->active.members.items[place]);
    if (collisions->in_match) {
        packed_grid_insert(&collisions->packed_grid, place, &box);
    } else {
        broad_phase_insert(&collisions->grid, place, box);
    }
}

static void file_again(Collisions *collisions, uint32_t place)
{
    const Box box = swept_box(collisions, collisions->active.members.items[place]);
    if (!collisions->in_match) {
        broad_phase_move(&collisions->grid, place, box);
    } else if (place >= collisions->active.planet_count) {
        packed_grid_move(&collisions->packed_grid, place, &box);
    }
}

static void predict_neighbours(Collisions *collisions, uint32_t place)
{
    const PairVisitor visitor = visitor_for(collisions, predict_pair);
    if (collisions->in_match) {
        const Box box = swept_box(collisions, collisions->active.members.items[place]);
        search_planets(collisions, place, collisions->active.planet_count, &visitor);
        packed_grid_search(&collisions->packed_grid, place, &box, &visitor);
    } else {
        broad_phase_neighbours(&collisions->grid, place, &visitor);
    }
}

/* Brings the grid into line with a member's new path, and with the asteroids that it may meet. */
static void refile(Collisions *collisions, BodyId body)
{
    const Paths *paths = &collisions->step.paths;
    ActiveSet *active = &collisions->active;
    file_again(collisions, active->place[body]);
    uint32_t place = active->members.count;
    if (paths->bodies->alive[body]) {
        active_set_wake_near(active, body);
    }
    for (; place < active->members.count; place++) {
        file_new(collisions, place);
    }
}

static void predict_changed(Collisions *collisions, bool just_reflected)
{
    const Paths *paths = &collisions->step.paths;
    for (uint32_t i = 0; i < collisions->changed.count; i++) {
        refile(collisions, collisions->changed.items[i]);
    }
    for (uint32_t i = 0; i < collisions->changed.count; i++) {
        const BodyId body = collisions->changed.items[i];
        if (paths->bodies->alive[body]) {
            predict_neighbours(collisions, collisions->active.place[body]);
            predict_boundary(collisions, body, just_reflected);
        }
    }
}

static bool still_holds(const Paths *paths, const PredictedImpact *prediction)
{
    for (int side = 0; side < 2; side++) {
        const BodyId body = prediction->pair.body[side];
        if (body != NO_BODY &&
            (!paths->bodies->alive[body] || paths->of[body].version != prediction->version[side])) {
            return false;
        }
    }
    return true;
}

void collisions_resolve(Physics *physics)
{
    Collisions *collisions = physics->collisions;
    Budget *budget = &collisions->step.budget;
    budget_begin_tick(budget, &physics->bodies);
    collisions->any_halted = false;
    collisions->resting.pairs.count = 0;
    collisions->resting.met.count = 0;
    collisions->put_off.count = 0;
    memset(collisions->swept, 0, sizeof collisions->swept);

    /* A match (it has an anchor) has its own frame, and starts no body outside its boundary. */
    collisions->in_match = physics->orbits.anchor_count > 0;
    active_set_gather(&collisions->active,
                      collisions->in_match ? physics->rules.boundary_radius : HUGE_VAL);
    collisions->drift = collisions->in_match ? VEC3_ZERO : drift_of(&collisions->active);
    if (collisions->in_match) {
        predict_all_in_match(collisions);
    } else {
        predict_all(collisions);
    }

    /* A fresh budget, so that a pile-up too dense to search in full is still eased apart. */
    collisions->reserve = budget->per_stage;
    budget_refill(budget, budget->per_stage + collisions->reserve);
    rest_chords(collisions);
    predict_changed(collisions, false);
    for (uint32_t i = 0; i < collisions->put_off.count; i++) {
        predict(collisions, collisions->put_off.items[i]);
    }

    while (collisions->queue.count > 0) {
        const PredictedImpact next = impact_queue_pop(&collisions->queue);
        if (!still_holds(&collisions->step.paths, &next)) {
            continue;
        }
        const bool at_boundary = next.pair.body[1] == NO_BODY;
        if (halting_admit_impact(physics, &next)) {
            if (at_boundary) {
                impact_with_boundary(physics, next.pair.body[0], next.time_s);
            } else {
                impact_between(physics, next.pair, next.time_s);
            }
        }
        predict_changed(collisions, at_boundary);
    }
}

void collisions_settle(Physics *physics)
{
    Collisions *collisions = physics->collisions;
    Resting *resting = &collisions->resting;
    Budget *budget = &collisions->step.budget;
    if (collisions->any_halted && physics->rules.restitution < 1) {
        resting_collapse(resting, &collisions->step);
    }
    resting_sort(resting);
    for (uint32_t i = 0; i < resting->pairs.count; i++) {
        const BodyId *body = resting->pairs.items[i].body;
        LIST_APPEND(physics->impacts, (Impact){
                                          .body = {body[0], body[1]},
                                          .part = {NO_PART, NO_PART},
                                          .resting = true,
                                          .point = physics->bodies.position[body[1]],
                                      });
    }
    budget_refill(budget, budget->per_stage);
    resting_solve(resting, &collisions->step, TICK_SECONDS);
    physics->halted_count += budget->cut_short;
    physics->work = budget_spent(budget) + (int64_t)MEMBER_WORK * collisions->active.members.count;
}
