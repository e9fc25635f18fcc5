#include "client/core/session.h"
#include "shared/game/bot.h"
#include "shared/physics/sweep.h"

/* For this long a bot's asteroids go on in straight lines, which errs by a few centimetres. */
#define COASTING_TICKS 5.5

/* m: the server sends no shots that stay farther off than 300 m, so they are drawn from firing
 * bits. */
#define IMAGINED_FIRE_RANGE 400.0

static const GravityField *gravity_now(Session *session)
{
    return &ephemeris_at(&session->replica->arena->ephemeris, (uint64_t)session->tick)->gravity;
}

static void stage_planets(Session *session)
{
    Backstage *backstage = &session->backstage;
    const uint64_t whole = (uint64_t)session->tick;
    const Orbits orbits = ephemeris_at(&session->replica->arena->ephemeris, whole)->orbits;
    const ArenaFrame frame = reckon_frame(&orbits);
    backstage->planets.count = 0;
    for (uint32_t i = 0; i < orbits.count; i++) {
        Planet planet = planet_in_frame(orbits.planets[i], frame);
        planet.position = vec3_add_scaled(planet.position, planet.velocity,
                                          (session->tick - (double)whole) * TICK_SECONDS);
        LIST_APPEND(backstage->planets, planet);
    }
}

static void stage_objectives(Session *session)
{
    const Replica *replica = session->replica;
    session->backstage.objectives.count = 0;
    for (uint32_t i = 0; i < replica->welcome.objectives.count; i++) {
        LIST_APPEND(session->backstage.objectives, replica_objective(replica, i, session->tick));
    }
}

/* Where a ship that is no longer predicted has drifted to since. */
static Motion own_wreck(const Session *session)
{
    const Prediction *prediction = &session->prediction;
    const double since = scalar_max(session->tick - (double)prediction->world->tick, 0);
    Motion grid = prediction_draw(prediction, session->tick);
    grid.position = vec3_add_scaled(grid.position, grid.velocity, since * TICK_SECONDS);
    return grid;
}

/* The track must be built. A pilot's own has no fresh states: those go to the prediction. */
static CraftPose draw_craft(Session *session, uint32_t id, bool smoothed)
{
    const Prediction *prediction = &session->prediction;
    if (id == session->replica->welcome.seat && prediction->flying) {
        return (CraftPose){.grid = prediction_draw(prediction, session->tick),
                           .firing = craft_is_firing(
                               &prediction->world->crafts[0].airframe,
                               &prediction->inputs[(prediction->next_tick - 1) % INPUT_HISTORY])};
    }
    if (id == session->replica->welcome.seat && prediction->basis_tick > 0) {
        return (CraftPose){.grid = own_wreck(session)};
    }
    Track *track = &session->replica->arena->tracks[id];
    return smoothed ? track_draw(track, session->tick, gravity_now(session))
                    : track_pose_at(track, session->tick, gravity_now(session));
}

static void stage_craft(Session *session, uint32_t id, bool whole)
{
    Track *track = &session->replica->arena->tracks[id];
    const CraftPose pose = draw_craft(session, id, whole);
    SceneCraft craft = {.id = id,
                        .generation = track->structure.generation,
                        .owner = track->structure.owner,
                        .team = session->replica->roster[track->structure.owner].team,
                        .shielded = track->structure.shielded,
                        .is_ship = id < session->replica->population.seat_count,
                        .firing = pose.firing,
                        .age_s = (session->tick - (double)track->born_tick) * TICK_SECONDS,
                        .airframe = &track->airframe,
                        .revision = track->revision,
                        .grid = pose.grid};
    if (id == session->replica->welcome.seat) {
        craft.airframe = &session->prediction.world->crafts[0].airframe;
        craft.revision = session->prediction.revision;
        craft.throttles = session->prediction.world->ships[0].throttles.items;
    } else if (whole && craft.is_ship) {
        craft.throttles = track_throttles(track, &pose, session->replica->welcome.rules.boost);
    }
    craft.centre = motion_at_offset(pose.grid, craft.airframe->mass.centre);
    LIST_APPEND(session->backstage.crafts, craft);
}

/* The own ship comes first. */
static void stage_crafts(Session *session, bool whole)
{
    const Replica *replica = session->replica;
    const Backstage *backstage = &session->backstage;
    session->backstage.crafts.count = 0;
    LIST_RESERVE(session->backstage.crafts, 1); /* loops add the count, which C forbids of NULL */
    if (session->prediction.flying) {
        stage_craft(session, replica->welcome.seat, true);
    }
    const uint32_t count = whole ? replica->population.craft_count : backstage->nearby.ship_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t id = whole ? i : backstage->nearby.ships[i];
        if (id != replica->welcome.seat &&
            track_is_visible(&replica->arena->tracks[id], session->tick)) {
            stage_craft(session, id, whole);
        }
    }
}

/* For a bot. */
static void stage_nearby_asteroids(Session *session, Vec3 centre)
{
    Backstage *backstage = &session->backstage;
    const KnownArena *arena = session->replica->arena;
    const GravityField *gravity = gravity_now(session);
    const double since = session->tick - backstage->asteroids_tick;
    backstage->asteroids_tick = session->tick;
    if (session->tick < backstage->restaging_tick && since >= 0) {
        for (uint32_t i = 0; i < backstage->asteroids.count; i++) {
            Motion *motion = &backstage->asteroids.items[i].motion;
            motion->position =
                vec3_add_scaled(motion->position, motion->velocity, since * TICK_SECONDS);
        }
        return;
    }
    backstage->restaging_tick = session->tick + COASTING_TICKS;
    backstage->asteroids.count = 0;
    for (uint32_t i = 0; i < backstage->nearby.asteroids.count; i++) {
        const SceneAsteroid rock = known_arena_asteroid(arena, backstage->nearby.asteroids.items[i],
                                                        session->tick, gravity);
        const double range = bot_lookout_range(rock.radius);
        if (rock.radius > 0 &&
            vec3_length_squared(vec3_sub(rock.motion.position, centre)) < range * range) {
            LIST_APPEND(backstage->asteroids, rock);
        }
    }
}

static void note_reported_fire(Session *session)
{
    const Replica *replica = session->replica;
    for (uint32_t i = 0; i < session->effects.tracers.count; i++) {
        const Tracer *tracer = &session->effects.tracers.items[i];
        if (!tracer->imagined && tracer->shot.owner < replica->population.seat_count &&
            part_weapon(&replica->welcome.rules.catalogue.parts[tracer->shot.gun_type]) ==
                WEAPON_GUN) {
            uint64_t *reported = &session->backstage.far_fire[tracer->shot.owner].reported_tick;
            *reported = tracer->born_tick > *reported ? tracer->born_tick : *reported;
        }
    }
}

/* Whether the craft is firing, and will not pass the viewer so closely that its shots are sent. */
static bool fires_unreported(const Session *session, const SceneCraft *craft, Vec3 viewer)
{
    if (!craft->is_ship || !craft->firing || craft->id == session->replica->welcome.seat ||
        vec3_distance(craft->centre.position, viewer) < IMAGINED_FIRE_RANGE) {
        return false;
    }
    const uint64_t reported = session->backstage.far_fire[craft->id].reported_tick;
    if (reported != 0 && session->tick - (double)reported < TICKS_PER_SECOND / 2.0) {
        return false;
    }
    const Vec3 nose = quat_rotate(craft->grid.orientation, VEC3_FORWARD);
    Overlap overlap;
    return !sweep_spheres(vec3_sub(craft->centre.position, viewer), nose, IMAGINED_FIRE_RANGE / 2,
                          4 * IMAGINED_FIRE_RANGE, &overlap);
}

/* The firing bit does not say which trigger is pulled, so every fixed gun fires, on a beat of the
 * clock as long as its reload. */
static void imagine_fire(Session *session, const SceneCraft *craft)
{
    const Catalogue *catalogue = &session->replica->welcome.rules.catalogue;
    uint64_t *last_tick = &session->backstage.far_fire[craft->id].imagined_tick;
    const uint64_t tick = (uint64_t)session->tick;
    for (uint32_t i = 0; i < craft->airframe->guns.count; i++) {
        const Gun *gun = &craft->airframe->guns.items[i];
        const PartFigures *figures = &catalogue->parts[gun->type];
        const uint64_t beat = figures->reload_ticks > 0 ? figures->reload_ticks : 1;
        if (gun->kind != WEAPON_GUN || gun->blocked || tick / beat == *last_tick / beat) {
            continue;
        }
        const Motion muzzle = motion_at_offset(craft->grid, gun->muzzle);
        const Vec3 velocity = vec3_add_scaled(
            muzzle.velocity, quat_rotate(muzzle.orientation, gun->direction), figures->shot_speed);
        effects_add_shot(&session->effects, catalogue,
                         (SceneShot){muzzle.position, velocity, craft->id, gun->type, 0}, tick,
                         NO_PART);
    }
    *last_tick = tick;
}

/* Whether what is there, at that velocity, passed through one of the craft's parts in the last
 * tick. */
static bool struck(Vec3 position, Vec3 velocity, const SceneCraft *craft)
{
    const Vec3 back = vec3_sub(craft->centre.velocity, velocity);
    const Vec3 offset = vec3_sub(position, craft->centre.position);
    const Vec3 path = vec3_scale(back, TICK_SECONDS);
    const double radius = craft->airframe->radius;
    Overlap overlap;
    if (vec3_length_squared(offset) > 2 * (radius * radius + vec3_length_squared(path)) ||
        !sweep_spheres(offset, back, radius, TICK_SECONDS, &overlap)) {
        return false;
    }
    for (uint32_t i = 0; i < craft->airframe->blocks.count; i++) {
        const Motion part = motion_at_offset(craft->grid, craft->airframe->blocks.items[i].centre);
        if (sweep_spheres(vec3_sub(position, part.position), back, CELL_SIZE / 2, TICK_SECONDS,
                          &overlap)) {
            return true;
        }
    }
    return false;
}

/* A pilot hears of a hit only when the shot would be drawn 100 m past it, so their own shots, and
 * those that come at them, stop where they are seen to strike. */
static void stage_shots(Session *session)
{
    Backstage *backstage = &session->backstage;
    const SeatId own = session->replica->welcome.seat;
    for (uint32_t i = 0; i < session->effects.tracers.count; i++) {
        Tracer *tracer = &session->effects.tracers.items[i];
        if (tracer->spent || session->tick < (double)tracer->born_tick ||
            session->tick >= (double)tracer->end_tick) {
            continue;
        }
        const SceneShot shot =
            tracer_draw(tracer, &session->replica->arena->ephemeris, session->tick);
        const uint32_t targets =
            shot.owner == own ? backstage->crafts.count : session->prediction.flying;
        for (uint32_t k = 0; k < targets && !tracer->spent; k++) {
            const SceneCraft *craft = &backstage->crafts.items[k];
            tracer->spent = craft->id != shot.owner && struck(shot.position, shot.velocity, craft);
        }
        if (session->prediction.flying && shot.owner != own && !tracer->spent &&
            !tracer->imagined) {
            effects_note_passing(&session->effects, tracer, shot, &backstage->crafts.items[0]);
        }
        LIST_APPEND(backstage->shots, shot);
    }
}

static bool strikes_its_target(const Backstage *backstage, const SceneMissile *missile)
{
    for (uint32_t i = 0; i < backstage->crafts.count && backstage->crafts.items[i].is_ship; i++) {
        if (backstage->crafts.items[i].id == missile->target) {
            return struck(missile->position, missile->velocity, &backstage->crafts.items[i]);
        }
    }
    return false;
}

/* Like a shot, a missile stops where it is seen to strike, and does not fly on until the news. */
static void stage_missiles(Session *session, bool whole)
{
    Backstage *backstage = &session->backstage;
    Replica *replica = session->replica;
    backstage->missiles.count = 0;
    for (uint32_t i = 0; i < replica->missiles.count; i++) {
        KnownMissile *known = &replica->missiles.items[i];
        if ((whole || known->flight.target == replica->welcome.seat) &&
            missile_is_visible(known, session->tick)) {
            const SceneMissile missile = missile_draw(known, session->tick, gravity_now(session));
            if (whole && strikes_its_target(backstage, &missile)) {
                known->spent_tick = (uint64_t)session->tick + 1;
            }
            LIST_APPEND(backstage->missiles, missile);
        }
    }
}

const Scene *session_scene(Session *session, bool whole)
{
    Backstage *backstage = &session->backstage;
    const Replica *replica = session->replica;
    const bool flying = session->prediction.flying;
    stage_planets(session);
    stage_objectives(session);
    const Vec3 centre = flying ? prediction_draw(&session->prediction, session->tick).position
                               : backstage->nearby.centre;
    if (whole) {
        asteroid_field_move_to(&backstage->field, replica->arena, session->tick,
                               gravity_now(session));
    } else {
        nearby_update(&backstage->nearby, replica, centre, session->tick);
        stage_nearby_asteroids(session, centre);
    }
    stage_crafts(session, whole);
    stage_missiles(session, whole);
    backstage->shots.count = 0;
    if (whole) {
        note_reported_fire(session);
        for (uint32_t i = 0; i < backstage->crafts.count; i++) {
            if (fires_unreported(session, &backstage->crafts.items[i], centre)) {
                imagine_fire(session, &backstage->crafts.items[i]);
            }
        }
        stage_shots(session);
    }
    backstage->scene = (Scene){
        .tick = session->tick,
        .seed = replica->welcome.seed,
        .rules = &replica->welcome.rules,
        .mode = &replica->welcome.mode,
        .objectives = backstage->objectives.items,
        .objective_count = backstage->objectives.count,
        .round = replica->welcome.round,
        .planets = backstage->planets.items,
        .planet_count = backstage->planets.count,
        .gravity = gravity_now(session),
        .orbits =
            &ephemeris_at(&session->replica->arena->ephemeris, (uint64_t)session->tick)->orbits,
        .asteroids = whole ? backstage->field.asteroids.items : backstage->asteroids.items,
        .asteroid_count = whole ? backstage->field.asteroids.count : backstage->asteroids.count,
        .crafts = backstage->crafts.items,
        .craft_count = backstage->crafts.count,
        .shots = backstage->shots.items,
        .shot_count = backstage->shots.count,
        .missiles = backstage->missiles.items,
        .missile_count = backstage->missiles.count,
        .own_ship = flying ? &backstage->crafts.items[0] : NULL,
        .landed = flying && session->prediction.world->ships[0].landed,
        .combat = flying ? replica->header.combat : COMBAT_STATUS_CALM,
        .reload = {session->prediction.world->ships[0].reload[0],
                   session->prediction.world->ships[0].reload[1]},
        .respawn_s = replica->header.respawn_ticks * TICK_SECONDS,
    };
    return &backstage->scene;
}

bool session_next_event(Session *session, ClientEvent *event)
{
    const PendingEvent *pending = event_queue_take(&session->effects.news, session->tick);
    pending = pending != NULL ? pending : event_queue_take(&session->effects.sparks, session->tick);
    if (pending == NULL) {
        return false;
    }
    *event = pending->event;
    if (pending->craft == NO_CRAFT || !session->replica->arena->tracks[pending->craft].built) {
        return true;
    }
    const Track *track = &session->replica->arena->tracks[pending->craft];
    const Blueprint *blueprint = track->airframe.blueprint;
    event->has_part = pending->part < blueprint->part_count;
    event->part = event->has_part ? blueprint->parts[pending->part] : (Part){0};
    const Vec3 place = event->has_part ? cell_centre(event->part.at) : track->airframe.mass.centre;
    const Motion motion = motion_at_offset(draw_craft(session, pending->craft, true).grid, place);
    event->position = vec3_add(motion.position, pending->offset);
    event->velocity = motion.velocity;
    event->orientation = motion.orientation;
    event->owner = track->structure.owner;
    /* A server of protocol 1 does not say so, and has no plating. */
    event->stopped |= event->type == CLIENT_EVENT_HIT && track->structure.shielded &&
                      !session->replica->protocol->has_combat;
    return true;
}
