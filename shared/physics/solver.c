#include "shared/physics/solver.h"

#include <assert.h>

#include "shared/physics/rotation.h"

/* A hull at rest resists rolling as if friction acted on this lever. It stops the endless rocking
 * of a flat face on a round planet. */
#define ROLLING_LEVER 0.5 /* m */

/* A pass that changes no speed by more than this share of the first pass's change is the last. */
#define CONVERGED_SHARE 1e-7
#define RESTING_CHANGE 1e-5 /* m/s: at rest, so is one that changes none by more than this */
#define UNSOLVED_SPEED 1e-4 /* m/s: a contact that closes faster after the passes needs more */

enum {
    MAX_PASSES = 128,
    MAX_WRECK_PASSES = 24,     /* it may creep by millimetres a second, where a ship must not */
    MAX_SORTED_CONTACTS = 256, /* among more, finding the lone ones costs more than it saves */
    MIN_PASSES = 6,
    POINTS_PER_SOLVE = 16384,      /* a big pile gets fewer passes, down to MIN_PASSES */
    OWNED_POINTS_PER_SOLVE = 2048, /* the same for a pile with players' hulls in it */
    PASSES_PER_BALLAST_ROUND = 8,
    POINT_WORK = 10, /* one pass over one point, in the units of budget.h */
};

void solver_clear(Solver *solver)
{
    solver->contacts.count = 0;
    solver->points.count = 0;
    solver->work = 0;
}

void solver_reserve(Solver *solver, uint32_t contact_count)
{
    LIST_RESERVE(solver->contacts, contact_count);
    LIST_RESERVE(solver->points, contact_count * MANIFOLD_POINTS);
}

void solver_free(Solver *solver)
{
    free(solver->contacts.items);
    free(solver->points.items);
    ballast_free(&solver->ballast);
}

static Mat3 inverse_inertia_of(const Bodies *bodies, BodyId body)
{
    if (body_is(bodies, body, BODY_HULL)) {
        return rotation_inverse_inertia(bodies->orientation[body],
                                        &body_hull(bodies, body)->airframe->mass.principal);
    }
    const double inverse = 1 / sphere_inertia(bodies, body);
    return mat3_diagonal(vec3(inverse, inverse, inverse));
}

/* The change of relative velocity along one direction from a unit impulse along another. */
static double response(const SolverContact *contact, const ContactPoint *point, Vec3 one,
                       Vec3 other)
{
    double sum = 0;
    for (int side = 0; side < 2; side++) {
        const Vec3 spin =
            mat3_apply(contact->inverse_inertia[side], vec3_cross(point->arm[side], other));
        sum += contact->inverse_mass[side] * vec3_dot(one, other) +
               vec3_dot(vec3_cross(point->arm[side], one), spin);
    }
    return sum;
}

/* The least effective mass in the plane of contact, so that no friction step overshoots. */
static double friction_mass(const SolverContact *contact, const ContactPoint *point)
{
    const Vec3 u = vec3_perpendicular(point->normal);
    const Vec3 v = vec3_cross(point->normal, u);
    const double uu = response(contact, point, u, u);
    const double vv = response(contact, point, v, v);
    const double uv = response(contact, point, u, v);
    return 1 / ((uu + vv) / 2 + sqrt((uu - vv) * (uu - vv) / 4 + uv * uv));
}

static void set_effective_masses(const SolverContact *contact, SolverPoint *point)
{
    point->normal_mass = 1 / response(contact, &point->at, point->at.normal, point->at.normal);
    point->friction_mass = friction_mass(contact, &point->at);
}

void solver_add(Solver *solver, Pair pair, const Manifold *manifold)
{
    assert(manifold->count > 0 && manifold->count <= MANIFOLD_POINTS);
    SolverContact contact = {.pair = pair,
                             .share = {1, 1},
                             .first_point = solver->points.count,
                             .point_count = (uint32_t)manifold->count};
    for (int side = 0; side < 2; side++) {
        if (pair_moves(solver->bodies, pair, side)) {
            contact.inverse_mass[side] = 1 / solver->bodies->mass[pair.body[side]];
            contact.inverse_inertia[side] = inverse_inertia_of(solver->bodies, pair.body[side]);
        }
    }
    for (int i = 0; i < manifold->count; i++) {
        SolverPoint point = {.at = manifold->points[i]};
        set_effective_masses(&contact, &point);
        LIST_APPEND(solver->points, point);
    }
    LIST_APPEND(solver->contacts, contact);
}

static SolverPoint *points_of(const Solver *solver, const SolverContact *contact)
{
    return &solver->points.items[contact->first_point];
}

static inline void twist(Bodies *bodies, const SolverContact *contact, int side,
                         Vec3 angular_impulse)
{
    const BodyId body = contact->pair.body[side];
    bodies->spin[body] =
        vec3_add(bodies->spin[body], mat3_apply(contact->inverse_inertia[side], angular_impulse));
    if (body_is(bodies, body, BODY_HULL)) {
        Hull *hull = body_hull(bodies, body);
        hull->angular_momentum =
            vec3_add_scaled(hull->angular_momentum, angular_impulse, contact->share[side]);
    }
}

/* The impulse acts on the second body, and its opposite on the first. */
static inline void push(Bodies *bodies, const SolverContact *contact, const ContactPoint *point,
                        Vec3 impulse)
{
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        if (contact->inverse_mass[side] == 0) {
            continue; /* the ground, in most contacts */
        }
        const BodyId body = contact->pair.body[side];
        const Vec3 own = side == 0 ? vec3_negate(impulse) : impulse;
        bodies->velocity[body] =
            vec3_add_scaled(bodies->velocity[body], own, contact->inverse_mass[side]);
        twist(bodies, contact, side, vec3_cross(point->arm[side], own));
    }
}

/* Of the first body's material at the point, relative to the second's. */
static inline Vec3 approach(const Bodies *bodies, const SolverContact *contact,
                            const ContactPoint *point)
{
    const Motion first = body_motion(bodies, contact->pair.body[0]);
    const Motion second = body_motion(bodies, contact->pair.body[1]);
    return vec3_add(contact_approach(point, &first, &second), contact->curvature);
}

static double closing_speed(const Bodies *bodies, const SolverContact *contact,
                            const SolverPoint *point)
{
    return vec3_dot(approach(bodies, contact, &point->at), point->at.normal);
}

/* Each of these three returns the largest change of speed that it made. */

static double solve_normal(Solver *solver, const SolverContact *contact)
{
    double largest = 0;
    for (uint32_t i = 0; i < contact->point_count; i++) {
        SolverPoint *point = &points_of(solver, contact)[i];
        const double wanted = closing_speed(solver->bodies, contact, point) * point->normal_mass;
        const double change = scalar_max(wanted, -point->normal_impulse); /* contacts never pull */
        point->normal_impulse += change;
        push(solver->bodies, contact, &point->at, vec3_scale(point->at.normal, change));
        largest = scalar_max(largest, fabs(change) / point->normal_mass);
    }
    return largest;
}

static double solve_friction(Solver *solver, const SolverContact *contact)
{
    double largest = 0;
    for (uint32_t i = 0; solver->friction > 0 && i < contact->point_count; i++) {
        SolverPoint *point = &points_of(solver, contact)[i];
        const Vec3 slip =
            vec3_reject(approach(solver->bodies, contact, &point->at), point->at.normal);
        const Vec3 total =
            vec3_limit(vec3_add_scaled(point->friction_impulse, slip, point->friction_mass),
                       solver->friction * point->normal_impulse);
        const Vec3 change = vec3_sub(total, point->friction_impulse);
        point->friction_impulse = total;
        push(solver->bodies, contact, &point->at, change);
        largest = scalar_max(largest, vec3_length(change) / point->friction_mass);
    }
    return largest;
}

static double solve_rolling(Solver *solver, SolverContact *contact)
{
    Bodies *bodies = solver->bodies;
    const BodyId *body = contact->pair.body;
    if (!body_is(bodies, body[1], BODY_HULL)) {
        return 0;
    }
    const double softness =
        mat3_trace(contact->inverse_inertia[0]) + mat3_trace(contact->inverse_inertia[1]);
    const Vec3 roll = vec3_sub(bodies->spin[body[0]], bodies->spin[body[1]]);
    const double limit = solver->friction * ROLLING_LEVER * solver_normal_impulse(solver, contact);
    const Vec3 total =
        vec3_limit(vec3_add_scaled(contact->rolling_impulse, roll, 1 / softness), limit);
    const Vec3 change = vec3_sub(total, contact->rolling_impulse);
    contact->rolling_impulse = total;
    twist(bodies, contact, 0, vec3_negate(change));
    twist(bodies, contact, 1, change);
    return vec3_length(change) * softness * ROLLING_LEVER;
}

enum {
    NORMAL = 1,
    FRICTION = 2,
    ROLLING = 4,
};

/* Over a run of the contacts. */
static void converge(Solver *solver, uint32_t first, uint32_t end, unsigned constraints,
                     double passes)
{
    const double enough = constraints & ROLLING ? RESTING_CHANGE : 0;
    double first_change = 0;
    for (int pass = 0; pass < passes; pass++) {
        double change = 0;
        for (uint32_t i = first; i < end; i++) {
            SolverContact *contact = &solver->contacts.items[i];
            if (end - first == 1 || !contact->alone) {
                change =
                    scalar_max(change, constraints & NORMAL ? solve_normal(solver, contact) : 0);
                change = scalar_max(change,
                                    constraints & FRICTION ? solve_friction(solver, contact) : 0);
                change =
                    scalar_max(change, constraints & ROLLING ? solve_rolling(solver, contact) : 0);
                solver->work += (int64_t)POINT_WORK * contact->point_count;
            }
        }
        first_change = pass == 0 ? change : first_change;
        if (change <= scalar_max(CONVERGED_SHARE * first_change, enough)) {
            break;
        }
    }
}

static bool is_wreckage(const Bodies *bodies, BodyId body)
{
    const Airframe *airframe =
        body_is(bodies, body, BODY_HULL) ? body_hull(bodies, body)->airframe : NULL;
    return airframe != NULL && airframe->health.items[airframe->blueprint->core] == 0;
}

static bool is_still_closing(const Solver *solver)
{
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        const SolverContact *contact = &solver->contacts.items[i];
        if (!contact->alone &&
            closing_speed(solver->bodies, contact, points_of(solver, contact)) > UNSOLVED_SPEED) {
            return true;
        }
    }
    return false;
}

/* Makes the piled contacts see their bodies with ballast, or as they are again. */
static void weigh_contacts(Solver *solver, bool with_ballast)
{
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        SolverContact *contact = &solver->contacts.items[i];
        for (int side = 0; side < 2; side++) {
            const BodyId body = contact->pair.body[side];
            if (contact->inverse_mass[side] > 0) {
                const double share = with_ballast ? ballast_share(&solver->ballast, body) : 1;
                contact->share[side] = share;
                contact->inverse_mass[side] = share / solver->bodies->mass[body];
                contact->inverse_inertia[side] =
                    mat3_add_scaled((Mat3){0}, inverse_inertia_of(solver->bodies, body), share);
            }
        }
        for (uint32_t point = 0; point < contact->point_count; point++) {
            set_effective_masses(contact, &points_of(solver, contact)[point]);
        }
    }
}

/* For a pile whose passes make no headway because light bodies bear heavy ones: see ballast.h. */
static void converge_with_ballast(Solver *solver, double passes)
{
    Ballast *ballast = &solver->ballast;
    ballast_begin(ballast, solver->bodies);
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        ballast_note_contact(ballast, solver->contacts.items[i].pair);
    }
    if (!ballast_load(ballast)) {
        return;
    }
    weigh_contacts(solver, true);
    for (int round = 0; round * PASSES_PER_BALLAST_ROUND < passes; round++) {
        ballast_carry_on(ballast);
        converge(solver, 0, solver->contacts.count, NORMAL | FRICTION | ROLLING,
                 PASSES_PER_BALLAST_ROUND);
    }
    ballast_unload(ballast);
    weigh_contacts(solver, false);
}

/* Most resting contacts are a wreck on the ground, or two pieces of one, and share no moving body
 * with another. Each of those stops at its own pace, and not at that of the slowest pile. */
void solver_rest(Solver *solver)
{
    SolverContact *contacts = solver->contacts.items;
    const uint32_t count = solver->contacts.count;
    const bool few = count <= MAX_SORTED_CONTACTS;
    uint32_t piled_points = 0;
    bool owned = false;
    for (uint32_t i = 0; i < count; i++) {
        const BodyId *own = contacts[i].pair.body;
        bool alone = few;
        for (uint32_t j = 0; alone && j < count; j++) {
            const BodyId *other = contacts[j].pair.body;
            alone =
                j == i ||
                (own[1] != other[0] && own[1] != other[1] &&
                 (contacts[i].inverse_mass[0] == 0 || (own[0] != other[0] && own[0] != other[1])));
        }
        contacts[i].alone = alone;
        piled_points += alone ? 0 : contacts[i].point_count;
        owned |= !alone && body_owner(solver->bodies, own[1]) != NO_OWNER;
        if (alone) {
            converge(solver, i, i + 1, NORMAL | FRICTION | ROLLING,
                     is_wreckage(solver->bodies, own[1]) ? MAX_WRECK_PASSES : MAX_PASSES);
        }
    }
    if (piled_points > 0) {
        const double points = owned ? OWNED_POINTS_PER_SOLVE : POINTS_PER_SOLVE;
        const double passes = scalar_clamp(points / piled_points, MIN_PASSES, MAX_PASSES);
        converge(solver, 0, count, NORMAL | FRICTION | ROLLING, passes);
        if (is_still_closing(solver)) {
            converge_with_ballast(solver, 2 * passes);
        }
    }
}

/* Poisson's model: find the impulses that stop the approach, then add `restitution` times as much
 * again. Friction follows, within the cone of the whole impulse. */
const SolverPoint *solver_bounce(Solver *solver, Vec3 curvature, double restitution)
{
    SolverContact *contact = &solver->contacts.items[0];
    SolverPoint *points = points_of(solver, contact);
    contact->curvature = curvature;
    double before[MANIFOLD_POINTS] = {0};
    for (uint32_t i = 0; i < contact->point_count; i++) {
        before[i] = closing_speed(solver->bodies, contact, &points[i]);
    }
    converge(solver, 0, 1, NORMAL, MAX_PASSES);

    /* Energy is a parabola in the scale of these impulses. Measuring the rebound from its lowest
     * point, which is at 1 if the passes converged, makes a perfect bounce keep energy exactly. */
    double gained = 0;
    double spent = 0;
    for (uint32_t i = 0; i < contact->point_count; i++) {
        gained += points[i].normal_impulse * before[i];
        spent += points[i].normal_impulse *
                 (before[i] - closing_speed(solver->bodies, contact, &points[i]));
    }
    const double scale =
        (1 + restitution) * (gained > 0 && spent > gained / 2 ? gained / spent : 1);

    const SolverPoint *hardest = &points[0];
    for (uint32_t i = 0; i < contact->point_count; i++) {
        push(solver->bodies, contact, &points[i].at,
             vec3_scale(points[i].at.normal, (scale - 1) * points[i].normal_impulse));
        points[i].normal_impulse *= scale;
        hardest = points[i].normal_impulse > hardest->normal_impulse ? &points[i] : hardest;
    }
    converge(solver, 0, 1, FRICTION, MAX_PASSES);
    return hardest;
}

double solver_normal_impulse(const Solver *solver, const SolverContact *contact)
{
    double total = 0;
    for (uint32_t i = 0; i < contact->point_count; i++) {
        total += points_of(solver, contact)[i].normal_impulse;
    }
    return total;
}
