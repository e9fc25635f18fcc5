#include "client/core/prediction.h"

#include <string.h>

#include "shared/game/flight.h"

/* A snapshot this close to what was predicted changes nothing that could be seen. Each is a few
 * steps of the wire, and they spare nearly all the replaying. */
#define POSITION_TOLERANCE 0.005 /* m */
#define VELOCITY_TOLERANCE 0.01  /* m/s */
#define ANGLE_TOLERANCE 5e-4     /* rad */
#define SPIN_TOLERANCE 2e-3      /* rad/s */
#define FUEL_TOLERANCE 1e-4      /* of a full load */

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

/* The one that the input keeps pace with is all that the step reads. */
static void place_objective(World *world, const Replica *replica, const PilotInput *input)
{
    world->objectives.count = replica->welcome.objectives.count;
    if (input_hold(input) == HOLD_OBJECTIVE && input->hold_value < world->objectives.count) {
        world->objectives.items[input->hold_value] =
            replica_objective(replica, input->hold_value, (double)world->tick);
    }
}

/* NULL if the input has no target with a ship. */
static const Vec3 *target_velocity(const Replica *replica, const PilotInput *input, Vec3 *velocity)
{
    const SeatId target = input->target - 1U;
    if (target >= replica->population.seat_count || target == replica->welcome.seat ||
        !replica->arena->tracks[target].structure.alive) {
        return NULL;
    }
    const Track *track = &replica->arena->tracks[target];
    const Motion grid =
        craft_pose_from_state(&track->states[history_slot(track->newest_tick)]).grid;
    *velocity = motion_at_offset(grid, track->airframe.mass.centre).velocity;
    return velocity;
}

static void step(Prediction *prediction, const Replica *replica)
{
    World *world = prediction->world;
    PilotInput input = prediction->inputs[world->tick % INPUT_HISTORY];
    input.self_destruct = false; /* only the server ends a life */
    Vec3 velocity;
    prediction->previous = own_grid(prediction);
    place_objective(world, replica, &input);
    world_step(world, &(TickInputs){.pilots = &input,
                                    .absent_target_velocity =
                                        target_velocity(replica, &input, &velocity)});
    prediction->states[world->tick % INPUT_HISTORY] = world_flight_state(world, 0);
}

/* For a frame in which no tick begins: lights the thrusters that the next tick will fire. */
static void preview_thrust(Prediction *prediction, const Replica *replica, const PilotInput *input)
{
    World *world = prediction->world;
    const FlightState state = world_flight_state(world, 0);
    const Orbits orbits = world->physics.orbits;
    Vec3 velocity;
    place_objective(world, replica, input);
    flight_fire_thrusters(
        world, &(TickInputs){.pilots = input,
                             .absent_target_velocity = target_velocity(replica, input, &velocity)});
    solo_rewind(world, world->tick, &orbits, &state);
}

static bool agree(const FlightState *a, const FlightState *b)
{
    return vec3_distance(a->grid.position, b->grid.position) < POSITION_TOLERANCE &&
           vec3_distance(a->grid.velocity, b->grid.velocity) < VELOCITY_TOLERANCE &&
           vec3_distance(a->grid.spin, b->grid.spin) < SPIN_TOLERANCE &&
           quat_angle_between(a->grid.orientation, b->grid.orientation) < ANGLE_TOLERANCE &&
           fabs(a->fuel_share - b->fuel_share) < FUEL_TOLERANCE && a->landed == b->landed &&
           memcmp(a->reload, b->reload, sizeof a->reload) == 0;
}

/* The snapshot is of tick S, and the ship has been flown on to next_tick N, a round trip later:
 *
 *     server     ... S
 *     client     ... S  S+1  S+2 ... N         states[] and inputs[] remember each
 *
 * If states[S] agrees with the snapshot, all that was built on it stands. If not, the ship is put
 * back to the server's state at S and inputs S to N - 1 are stepped again, which gives a new pose
 * at N. The difference from the old pose at N goes into the correction, which is added when drawing
 * and fades: the simulation is right at once, and the picture does not jump. There is no old pose
 * to glide from in a new life or after a gap, which is what `continuous` rules out. */
static void reconcile(Prediction *prediction, Replica *replica, const Track *track)
{
    World *world = prediction->world;
    const bool continuous = prediction->flying && prediction->born_tick == track->born_tick &&
                            world->tick == prediction->next_tick &&
                            replica->newest_tick <= prediction->next_tick;
    FlightState *basis = &prediction->states[replica->newest_tick % INPUT_HISTORY];
    prediction->basis_tick = replica->newest_tick;
    prediction->born_tick = track->born_tick;
    prediction->last_error = 0;
    if (continuous && prediction->revision == track->revision &&
        agree(basis, &replica->header.flight)) {
        return;
    }

    *basis = replica->header.flight;
    const Motion was = continuous ? own_grid(prediction) : (Motion){0};
    if (prediction->revision != track->revision) {
        solo_set_ship(world, track->airframe.blueprint, track->airframe.health.items);
        prediction->revision = track->revision;
    }
    const Orbits orbits = ephemeris_at(&replica->arena->ephemeris, replica->newest_tick)->orbits;
    solo_rewind(world, replica->newest_tick, &orbits, basis);
    prediction->previous = own_grid(prediction);
    while (world->tick < prediction->next_tick) {
        step(prediction, replica);
    }
    if (continuous) {
        correction_absorb(&prediction->correction, was, own_grid(prediction));
        prediction->last_error = vec3_distance(was.position, own_grid(prediction).position);
    } else {
        prediction->correction = (Correction){0};
    }
}

static void launch_shots(const World *world, const Replica *replica, Effects *effects)
{
    for (uint32_t i = 0; effects != NULL && i < world->events.count; i++) {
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
    const Track *track = &replica->arena->tracks[replica->welcome.seat];
    const bool can_fly = replica->header.has_ship && track->structure.alive && track->built;
    if (can_fly && (!prediction->flying || clock_went_back ||
                    prediction->basis_tick != replica->newest_tick)) {
        reconcile(prediction, replica, track);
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
    if (count == 0 && prediction->flying) {
        preview_thrust(prediction, replica, input);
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
