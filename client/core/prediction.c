#include "client/core/prediction.h"

void prediction_init(Prediction *prediction, const Replica *replica)
{
    *prediction = (Prediction){
        .world = solo_create(&replica->welcome.rules, replica->welcome.sky.planet_count)};
}

void prediction_free(Prediction *prediction)
{
    world_destroy(prediction->world);
}

static Motion own_grid(const Prediction *prediction)
{
    return world_grid_motion(prediction->world, world_ship_body(prediction->world, 0));
}

static void step(Prediction *prediction, const Replica *replica)
{
    World *world = prediction->world;
    PilotInput input = prediction->inputs[world->tick % INPUT_HISTORY];
    input.self_destruct = false; /* only the server ends a life */
    const SeatId target = input.target - 1U;
    const bool has_target = target < replica->population.seat_count &&
                            target != replica->welcome.seat && replica->tracks[target].makeup.alive;
    Vec3 target_velocity = VEC3_ZERO;
    if (has_target) {
        const Track *track = &replica->tracks[target];
        const Motion grid =
            craft_pose_from_state(&track->states[history_slot(track->newest_tick)]).grid;
        target_velocity = motion_at_offset(grid, track->airframe.mass.centre).velocity;
    }
    prediction->previous = own_grid(prediction);
    world_step(world,
               &(TickInputs){.pilots = &input,
                             .absent_target_velocity = has_target ? &target_velocity : NULL});
}

static void rewind_to_snapshot(Prediction *prediction, Replica *replica, const Track *track)
{
    World *world = prediction->world;
    const bool continuous = prediction->flying && prediction->born_tick == track->born_tick &&
                            world->tick == prediction->next_tick &&
                            replica->newest_tick <= prediction->next_tick;
    const Motion was = continuous ? own_grid(prediction) : (Motion){0};
    if (prediction->revision != track->revision) {
        solo_set_ship(world, track->airframe.blueprint, track->airframe.health.items);
        prediction->revision = track->revision;
    }
    const Orbits orbits = sky_orbits(&ephemeris_at(&replica->ephemeris, replica->newest_tick)->sky);
    solo_rewind(world, replica->newest_tick, &orbits, &replica->header.flight);
    prediction->previous = own_grid(prediction);
    while (world->tick < prediction->next_tick) {
        step(prediction, replica);
    }
    if (continuous) {
        correction_absorb(&prediction->correction, was, own_grid(prediction));
    } else {
        prediction->correction = (Correction){0};
    }
    prediction->last_error =
        continuous ? vec3_distance(was.position, own_grid(prediction).position) : 0;
    prediction->basis_tick = replica->newest_tick;
    prediction->born_tick = track->born_tick;
}

static void launch_shots(const World *world, const Replica *replica, Effects *effects)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_FIRED) {
            const SceneShot shot = {event->position, event->velocity, replica->welcome.seat,
                                    world_shot(world, event->body)->gun_type, 0};
            effects_add_shot(effects, &world->def.rules.catalogue, shot, world->tick - 1,
                             event->part);
        }
    }
}

uint32_t prediction_advance(Prediction *prediction, Replica *replica, Effects *effects,
                            const PilotInput *input, double tick)
{
    const uint64_t end_tick = (uint64_t)tick + 1;
    const bool clock_went_back = prediction->next_tick > end_tick;
    if (clock_went_back) {
        prediction->next_tick = end_tick;
    }
    const Track *track = &replica->tracks[replica->welcome.seat];
    const bool can_fly = replica->header.has_ship && track->makeup.alive && track->built;
    if (can_fly && (!prediction->flying || clock_went_back ||
                    prediction->basis_tick != replica->newest_tick)) {
        rewind_to_snapshot(prediction, replica, track);
    }
    prediction->flying = can_fly;

    /* After a stall, the ticks that the server has already played need no inputs. */
    if (prediction->next_tick < replica_latest_tick(replica)) {
        prediction->next_tick = replica_latest_tick(replica);
    }
    uint32_t count = 0;
    for (; prediction->next_tick < end_tick; prediction->next_tick++, count++) {
        prediction->inputs[prediction->next_tick % INPUT_HISTORY] = *input;
        if (prediction->flying) {
            step(prediction, replica);
            launch_shots(prediction->world, replica, effects);
        }
    }
    return count;
}

Motion prediction_draw(const Prediction *prediction, double tick)
{
    const double share = scalar_clamp(tick + 1 - (double)prediction->world->tick, 0, 1);
    return correction_apply(
        &prediction->correction,
        motion_between(prediction->previous, own_grid(prediction), TICK_SECONDS, share));
}
