#include "client/core/known_arena.h"

#include "protocol/snapshot/quantise.h"

static KnownArena *create(const Welcome *welcome)
{
    const uint32_t craft_count = welcome->seat_count + welcome->fragment_count;
    KnownArena *arena = memory_allocate(1, sizeof *arena);
    arena->seed = welcome->seed;
    arena->epoch = welcome->epoch;
    arena->catalogue = welcome->rules.catalogue;
    arena->population = (Population){welcome->seat_count, craft_count, welcome->asteroid_count};
    ephemeris_init(&arena->ephemeris, &welcome->sky, welcome->rules.physics.boundary_radius);
    arena->blueprints = memory_allocate(craft_count, sizeof(KnownBlueprint));
    arena->tracks = memory_allocate(craft_count, sizeof(Track));
    arena->asteroids = memory_allocate(welcome->asteroid_count, sizeof(KnownAsteroid));
    arena->whereabouts = memory_allocate(welcome->asteroid_count, sizeof(Whereabouts));
    arena->editions = memory_allocate(welcome->asteroid_count, sizeof *arena->editions);
    return arena;
}

static bool is_arena_of(const KnownArena *arena, const Welcome *welcome)
{
    const Population *population = &arena->population;
    return arena->seed == welcome->seed && arena->epoch == welcome->epoch &&
           population->seat_count == welcome->seat_count &&
           population->craft_count == welcome->seat_count + welcome->fragment_count &&
           population->asteroid_count == welcome->asteroid_count &&
           arena->catalogue.count == welcome->rules.catalogue.count;
}

KnownArena *known_arena_join(ArenaPool *pool, const Welcome *welcome)
{
    const bool pooled = pool != NULL && pool->arena != NULL && is_arena_of(pool->arena, welcome);
    KnownArena *arena = pooled ? pool->arena : create(welcome);
    if (pool != NULL && !pooled) {
        arena_pool_empty(pool);
        pool->arena = arena;
        arena->users++;
    }
    arena->users++;
    return arena;
}

void arena_pool_empty(ArenaPool *pool)
{
    if (pool->arena != NULL) {
        known_arena_release(pool->arena);
    }
    pool->arena = NULL;
}

void known_arena_release(KnownArena *arena)
{
    if (--arena->users > 0) {
        return;
    }
    for (uint32_t id = 0; id < arena->population.craft_count; id++) {
        track_free(&arena->tracks[id]);
        blueprint_release(arena->blueprints[id].blueprint);
    }
    ephemeris_free(&arena->ephemeris);
    free(arena->blueprints);
    free(arena->tracks);
    free(arena->asteroids);
    free(arena->whereabouts);
    free(arena->editions);
    free(arena);
}

/* A craft whose design is still on its way waits for it. */
static bool build(KnownArena *arena, Track *track)
{
    for (uint32_t slot = 0; track->outdated && slot < arena->population.craft_count; slot++) {
        const KnownBlueprint *known = &arena->blueprints[slot];
        if (known->blueprint != NULL && known->serial == track->structure.blueprint) {
            return track_build(track, &arena->catalogue, known->blueprint);
        }
    }
    return true;
}

bool known_arena_take_blueprint(KnownArena *arena, const BlueprintNews *news, Error *error)
{
    if (news->slot >= arena->population.craft_count) {
        return error_set(error, "blueprint: no such slot");
    }
    if (!design_check_against(&news->design, &arena->catalogue, error)) {
        return error_prefix(error, "blueprint");
    }
    KnownBlueprint *known = &arena->blueprints[news->slot];
    if (known->blueprint != NULL && news->serial <= known->serial) {
        return true; /* another user was told first */
    }
    blueprint_release(known->blueprint);
    *known = (KnownBlueprint){news->serial, blueprint_create(&news->design, &arena->catalogue)};
    for (uint32_t id = 0; id < arena->population.craft_count; id++) {
        if (!build(arena, &arena->tracks[id])) {
            return error_set(error, "blueprint: it does not fit its craft");
        }
    }
    return true;
}

bool known_arena_read_craft(KnownArena *arena, BitStream *stream, uint64_t tick)
{
    Track *track = &arena->tracks[bits_index(stream, 0, arena->population.craft_count)];
    CraftStructure structure = {.alive = true};
    const bool has_structure = bits_flag(stream, false);
    if (has_structure) {
        craft_structure_code(stream, &structure, arena->population.seat_count);
    }
    if (structure.alive) {
        const uint32_t age = bits_number(stream, 0, BASELINE_AGE_ORDER, MAX_BASELINE_AGE);
        const uint64_t baseline_tick = tick - (uint64_t)age * SNAPSHOT_INTERVAL;
        CraftState state = {0};
        craft_state_code(stream, &state, &track->states[history_slot(baseline_tick)], age);
        if (stream->failed ||
            (age > 0 && track->state_ticks[history_slot(baseline_tick)] != baseline_tick)) {
            return false;
        }
        track_take_state(track, &state, tick);
    }
    if (has_structure && !stream->failed) {
        track_take_structure(track, &structure, tick);
    }
    return build(arena, track);
}

static Quat asteroid_orientation(const KnownAsteroid *known, double tick)
{
    const Vec3 spin = vector_from_steps(known->record.spin, ASTEROID_SPIN_SCALE);
    const double span_s = (tick - (double)known->changed_tick) * TICK_SECONDS;
    return quat_mul(quat_from_angular_velocity(spin, span_s), known->orientation);
}

SceneAsteroid known_arena_asteroid(const KnownArena *arena, uint32_t id, double tick,
                                   const GravityField *gravity)
{
    const KnownAsteroid *known = &arena->asteroids[id];
    const AsteroidRecord *record = &known->record;
    const double since = tick - (double)known->changed_tick;
    const Motion coasted =
        coast_motion(since < 0 ? &known->earlier : &record->coast, tick, gravity);
    return (SceneAsteroid){id,
                           record->generation,
                           {coasted.position, coasted.velocity, known->orientation,
                            vector_from_steps(record->spin, ASTEROID_SPIN_SCALE)},
                           record->radius / ASTEROID_RADIUS_SCALE,
                           since * TICK_SECONDS};
}

static void coast_asteroid(KnownArena *arena, uint32_t id, uint64_t tick)
{
    AsteroidRecord *record = &arena->asteroids[id].record;
    Coast *coast = &record->coast;
    coast_advance(coast, id, &arena->ephemeris, tick);
    const Vec3 at =
        vec3_limit(vector_from_steps(coast->position, COAST_POSITION_SCALE), INT16_MAX - 1);
    const double radius = scalar_min(ceil(record->radius / ASTEROID_RADIUS_SCALE), INT16_MAX);
    arena->whereabouts[id] =
        (Whereabouts){(int16_t)at.x, (int16_t)at.y, (int16_t)at.z, (int16_t)radius};
    arena->editions[id]++;
}

bool known_arena_read_asteroid(KnownArena *arena, BitStream *stream, uint64_t tick)
{
    const uint32_t id = bits_index(stream, 0, arena->population.asteroid_count);
    AsteroidRecord record = {0};
    asteroid_code(stream, &record, tick);
    if (stream->failed) {
        return false;
    }
    KnownAsteroid *known = &arena->asteroids[id];
    if (tick > known->told_tick) {
        const bool same = known->told_tick != 0 && known->record.generation == record.generation;
        const Quat orientation = same ? asteroid_orientation(known, (double)record.coast.tick)
                                      : random_orientation(&(Random){id});
        *known = (KnownAsteroid){record, tick, same ? known->record.coast : record.coast,
                                 record.coast.tick, orientation};
        coast_asteroid(arena, id, arena->newest_tick);
    }
    return true;
}

void known_arena_advance(KnownArena *arena, uint64_t to_tick)
{
    const uint64_t from_tick = arena->newest_tick != 0 ? arena->newest_tick : to_tick;
    for (uint64_t tick = from_tick + 1; tick <= to_tick; tick++) {
        for (uint32_t id = tick % STRIDE_TICKS; id < arena->population.asteroid_count;
             id += STRIDE_TICKS) {
            if (arena->asteroids[id].told_tick != 0) {
                coast_asteroid(arena, id, tick);
            }
        }
    }
    arena->newest_tick = to_tick > from_tick ? to_tick : from_tick;
    ephemeris_at(&arena->ephemeris, to_tick);
}
