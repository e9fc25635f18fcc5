#include "shared/physics/corridors.h"

#include "shared/physics/coasting.h"

/* In the field's mean radii. Longer corridors are renewed less often but overlap more. */
#define CORRIDOR_LENGTH 5.0
#define GRID_UNIT 11.0 /* so that one level of the grid takes a match's every corridor */

#define LONGEST_LOOKAHEAD_S 2.0
#define SPARE_WIDTH 0.05 /* of the radius, for changes in gravity on the way */

enum {
    BASE_BUDGET = 1000000,
    BUDGET_PER_BODY = 400,
    NEIGHBOURS_PER_BODY = 4,
    REST_TICKS = TICKS_PER_SECOND,
};

void corridors_init(Corridors *corridors, const Bodies *bodies, double boundary_radius)
{
    const uint32_t count = bodies->first[BODY_HULL];
    *corridors = (Corridors){.boundary_radius = boundary_radius};
    corridors->renewed_at = memory_allocate(count, sizeof *corridors->renewed_at);
    broad_phase_init(&corridors->grid, count);
    LIST_RESERVE(corridors->strays, count / 4);
    LIST_RESERVE(corridors->neighbours, count / 2);
}

void corridors_free(Corridors *corridors)
{
    broad_phase_free(&corridors->grid);
    free(corridors->neighbours.items);
    free(corridors->renewed_at);
    free(corridors->strays.items);
}

void corridors_reset(Corridors *corridors, double boundary_radius)
{
    corridors->boundary_radius = boundary_radius;
    corridors->built = false;
    corridors->rest_ticks = 0;
}

/* Holds this tick's chord, and the parabola beyond it. */
static Box corridor_of(const Corridors *corridors, const Bodies *bodies, BodyId body)
{
    const Vec3 velocity = bodies->velocity[body];
    const double speed =
        vec3_length(velocity) + sqrt(vec3_length(bodies->gravity[body]) * corridors->length / 2);
    const double ahead_s = speed * LONGEST_LOOKAHEAD_S > corridors->length
                               ? corridors->length / speed
                               : LONGEST_LOOKAHEAD_S;
    const Vec3 end = vec3_add_scaled(bodies->position[body],
                                     half_kick(velocity, bodies->gravity[body], ahead_s), ahead_s);
    const double radius = bodies->radius[body];
    const Box ahead = box_widened((Box){end, end}, radius);
    const Box now = chord_box(chord_of_coasting(bodies, body));
    return box_widened(box_including(box_including(now, ahead.low), ahead.high),
                       SPARE_WIDTH * radius);
}

static bool note_neighbours(void *context, BodyId seeker, BodyId found)
{
    Corridors *corridors = context;
    LIST_APPEND(corridors->neighbours, (Neighbours){{seeker, found}, corridors->renewals});
    if (corridors->neighbours.count / NEIGHBOURS_PER_BODY > corridors->grid.entries.capacity) {
        corridors->budget = 0;
    }
    return false;
}

static void note_boundary(Corridors *corridors, BodyId body)
{
    const Box *box = &corridors->grid.entries.items[body].box;
    const Vec3 corner = {scalar_max(-box->low.x, box->high.x), scalar_max(-box->low.y, box->high.y),
                         scalar_max(-box->low.z, box->high.z)};
    const double radius = corridors->boundary_radius;
    if (radius > 0 && vec3_length_squared(corner) >= radius * radius) {
        note_neighbours(corridors, body, NO_BODY);
    }
}

static void build(Corridors *corridors, const Bodies *bodies)
{
    const BodyId first = bodies->first[BODY_ASTEROID];
    const BodyId end = bodies->first[BODY_HULL];
    double mean_radius = 0;
    for (BodyId body = first; body < end; body++) {
        mean_radius += bodies->radius[body] / (end - first);
    }
    corridors->length = CORRIDOR_LENGTH * mean_radius;
    corridors->renewals = 0;
    corridors->neighbours.count = 0;
    broad_phase_clear(&corridors->grid, GRID_UNIT * mean_radius);
    for (BodyId body = first; body < end; body++) {
        broad_phase_add(&corridors->grid, body, corridor_of(corridors, bodies, body));
        corridors->renewed_at[body] = 0;
        note_boundary(corridors, body);
    }
    broad_phase_pairs(&corridors->grid,
                      &(PairVisitor){note_neighbours, corridors, &corridors->budget, NULL});
}

static void find_strays(Corridors *corridors, const Bodies *bodies)
{
    const GridEntry *entries = corridors->grid.entries.items;
    const BodyId end = bodies->first[BODY_HULL];
    corridors->strays.count = 0;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < end; body++) {
        body = coasting_skip_contained(bodies, entries, body);
        if (body < end) {
            const Box chord = chord_box(chord_of_coasting(bodies, body));
            if (!box_contains(&entries[body].box, &chord)) {
                LIST_APPEND(corridors->strays, body);
            }
        }
    }
}

static void renew_strays(Corridors *corridors, const Bodies *bodies)
{
    const PairVisitor visitor = {note_neighbours, corridors, &corridors->budget, NULL};
    for (uint32_t i = 0; i < corridors->strays.count; i++) {
        const BodyId body = corridors->strays.items[i];
        corridors->renewed_at[body] = ++corridors->renewals;
        broad_phase_move(&corridors->grid, body, corridor_of(corridors, bodies, body));
        broad_phase_neighbours(&corridors->grid, body, &visitor);
        note_boundary(corridors, body);
    }
}

static void drop_lapsed_neighbours(Corridors *corridors)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < corridors->neighbours.count; i++) {
        const Neighbours pair = corridors->neighbours.items[i];
        const BodyId other = pair.body[1] != NO_BODY ? pair.body[1] : pair.body[0];
        corridors->neighbours.items[kept] = pair;
        kept += corridors->renewed_at[pair.body[0]] <= pair.found_at &&
                corridors->renewed_at[other] <= pair.found_at;
    }
    corridors->neighbours.count = kept;
}

static bool within_budget(Corridors *corridors)
{
    if (corridors->budget <= 0) {
        corridors->built = false;
        corridors->rest_ticks = REST_TICKS;
    }
    return corridors->budget > 0;
}

bool corridors_update(Corridors *corridors, const Bodies *bodies)
{
    if (corridors->rest_ticks > 0) {
        corridors->rest_ticks--;
        return false;
    }
    corridors->budget = BASE_BUDGET + (int64_t)BUDGET_PER_BODY * bodies->count;
    if (corridors->built) {
        find_strays(corridors, bodies);
    }
    /* A build costs half as much for each asteroid, and fits the grid to the field. */
    if (!corridors->built || corridors->strays.count > bodies->first[BODY_HULL] / 2 ||
        corridors->renewals > UINT32_MAX / 2) {
        build(corridors, bodies);
        corridors->built = true;
    } else {
        renew_strays(corridors, bodies);
        drop_lapsed_neighbours(corridors);
    }
    return within_budget(corridors);
}

bool corridors_search(Corridors *corridors, uint32_t seeker, const Box *box, PairVisit *visit,
                      void *context)
{
    broad_phase_search(&corridors->grid, seeker, box,
                       &(PairVisitor){visit, context, &corridors->budget, NULL});
    return within_budget(corridors);
}
