#include "shared/physics/corridors.h"

#include "shared/physics/coasting.h"

/* In the field's mean radii. Longer corridors are renewed less often but overlap more. */
#define CORRIDOR_LENGTH 5.0
#define CELL_WIDTH 32.0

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
    packed_grid_init(&corridors->grid, count);
    LIST_RESERVE(corridors->strays, count / 8);
    LIST_RESERVE(corridors->neighbours, count / 2);
}

void corridors_free(Corridors *corridors)
{
    packed_grid_free(&corridors->grid);
    free(corridors->neighbours.items);
    free(corridors->renewed_at);
    free(corridors->strays.items);
}

void corridors_reset(Corridors *corridors, double boundary_radius)
{
    corridors->boundary_radius = boundary_radius;
    corridors->built = corridors->current = false;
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
    if (corridors->neighbours.count / NEIGHBOURS_PER_BODY > corridors->grid.boxes.capacity) {
        corridors->budget = 0;
    }
    return false;
}

static void note_boundary(Corridors *corridors, BodyId body, const Box *box)
{
    const Vec3 corner = {scalar_max(-box->low.x, box->high.x), scalar_max(-box->low.y, box->high.y),
                         scalar_max(-box->low.z, box->high.z)};
    const double radius = corridors->boundary_radius;
    if (radius > 0 && vec3_length_squared(corner) >= radius * radius) {
        note_neighbours(corridors, body, NO_BODY);
    }
}

static void find_neighbours(Corridors *corridors, BodyId body, const Box *corridor)
{
    packed_grid_search(&corridors->grid, body, corridor,
                       &(PairVisitor){note_neighbours, corridors, &corridors->budget, NULL});
    note_boundary(corridors, body, corridor);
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
    packed_grid_clear(&corridors->grid, end - first, CELL_WIDTH * mean_radius);
    for (BodyId body = first; body < end && corridors->budget > 0; body++) {
        const Box corridor = corridor_of(corridors, bodies, body);
        corridors->renewed_at[body] = 0;
        find_neighbours(corridors, body, &corridor);
        packed_grid_insert(&corridors->grid, body, &corridor);
    }
}

/* Each new corridor is worked out at once, while its asteroid is in the cache. */
static void find_strays(Corridors *corridors, const Bodies *bodies)
{
    const Box *boxes = corridors->grid.boxes.items;
    const BodyId end = bodies->first[BODY_HULL];
    corridors->strays.count = 0;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < end; body++) {
        body = coasting_skip_contained(bodies, boxes, body);
        if (body < end) {
            const Box chord = chord_box(chord_of_coasting(bodies, body));
            if (!box_contains(&boxes[body], &chord)) {
                LIST_APPEND(corridors->strays,
                            (Renewal){body, corridor_of(corridors, bodies, body)});
            }
        }
    }
}

static void renew_strays(Corridors *corridors)
{
    const Renewal *strays = corridors->strays.items;
    for (uint32_t i = 0; i < corridors->strays.count && corridors->budget > 0; i++) {
        if (i + PREFETCH_AHEAD < corridors->strays.count) {
            const Renewal *coming = &strays[i + PREFETCH_AHEAD];
            memory_prefetch(&corridors->grid.boxes.items[coming->body], sizeof(Box));
            packed_grid_prefetch(&corridors->grid, coming->corridor.low);
            packed_grid_prefetch(&corridors->grid, coming->corridor.high);
        }
        corridors->renewed_at[strays[i].body] = ++corridors->renewals;
        find_neighbours(corridors, strays[i].body, &strays[i].corridor);
        packed_grid_move(&corridors->grid, strays[i].body, &strays[i].corridor);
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
        corridors->built = corridors->current = false;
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
    if (corridors->current) {
        return true;
    }
    corridors->current = true;
    if (corridors->built) {
        find_strays(corridors, bodies);
    }
    /* A build costs half as much for each asteroid, and fits the grid to the field. */
    if (!corridors->built || corridors->strays.count > bodies->first[BODY_HULL] / 2 ||
        corridors->renewals > UINT32_MAX / 2) {
        build(corridors, bodies);
        corridors->built = true;
    } else {
        renew_strays(corridors);
        drop_lapsed_neighbours(corridors);
    }
    return within_budget(corridors);
}

bool corridors_search(Corridors *corridors, uint32_t seeker, const Box *box, PairVisit *visit,
                      void *context)
{
    packed_grid_search(&corridors->grid, seeker, box,
                       &(PairVisitor){visit, context, &corridors->budget, NULL});
    return within_budget(corridors);
}
