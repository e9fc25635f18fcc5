/* A match of pilots on autopilot, with some of them and a spectator watched frame by frame. */
#include "shared/physics/sweep.h"
#include "tests/net/measures.h"
#include "tests/net/witness.h"

#define SETTLING_S 8.0 /* for the asteroids to be sent, and the ships to meet */

typedef struct {
    Rig *rig;
    Truth truth;
    LIST_OF(Witness *) witnesses;
    Findings piloting, spectating;
    uint64_t *fired_ticks; /* per body */
    Fight result;
} Watch;

/* Whether a shot as it was drawn passes the place of the hit, in the tick of the hit. */
static bool drew_shot(const Witness *witness, const Event *hit, uint64_t tick)
{
    /* A client stops a shot where it is seen to strike, which may be a tick early. */
    const Frame *frame = witness_frame_before(witness, (double)tick - 1);
    for (uint32_t i = 0; frame != NULL && i < frame->shots.count; i++) {
        const SceneShot *shot = &frame->shots.items[i];
        const Vec3 start = vec3_add_scaled(shot->position, shot->velocity,
                                           ((double)tick - frame->tick) * TICK_SECONDS);
        Overlap overlap;
        if (shot->owner == hit->seat &&
            sweep_spheres(vec3_sub(start, hit->position), shot->velocity, STRIKE_TOLERANCE,
                          TICK_SECONDS, &overlap)) {
            return true;
        }
    }
    return false;
}

static bool is_missile(const World *world, BodyId shot)
{
    const uint8_t type = world_shot(world, shot)->gun_type;
    return part_weapon(&world->def.rules.catalogue.parts[type]) == WEAPON_LAUNCHER;
}

static void note_event(Watch *watch, const World *world, const Event *event)
{
    const uint64_t tick = world->tick - 1;
    watch->result.kills += event->type == EVENT_DEATH && event->seat != NO_SEAT;
    if (event->type == EVENT_SHOT_FIRED) {
        watch->fired_ticks[event->body] = tick;
    }
    if (event->type != EVENT_SHOT_HIT || tick - watch->fired_ticks[event->body] <= WARNING_TICKS ||
        world_seat_of(world, event->other) == NO_SEAT || is_missile(world, event->body)) {
        return;
    }
    for (uint32_t i = 0; i < watch->witnesses.count; i++) {
        const Witness *witness = watch->witnesses.items[i];
        if (world_seat_of(world, event->other) == guest_seat(witness->guest)) {
            watch->result.shots.count++;
            watch->result.shots.drawn += drew_shot(witness, event, tick);
        }
    }
}

static void after_tick(void *context)
{
    Watch *watch = context;
    const World *world = rig_world(watch->rig);
    truth_record(&watch->truth, world);
    for (uint32_t i = 0; i < world->events.count; i++) {
        note_event(watch, world, &world->events.items[i]);
    }
    for (uint32_t i = 0; i < watch->witnesses.count; i++) {
        witness_judge(watch->witnesses.items[i], &watch->truth);
    }
}

static void add_witness(Watch *watch, Guest *guest, SeatId focus, Findings *findings)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(watch->witnesses, witness_create(guest, focus, findings));
}

/* Adds the pilots' totals so far, times a weight. */
static void add_traffic(Fight *result, const Rig *rig, uint32_t pilots, double weight)
{
    for (uint32_t i = 0; i < pilots; i++) {
        const NetStatistics statistics = client_statistics(rig->guests.items[i]->client);
        result->kbit_down += weight * (double)statistics.traffic.bytes_received * 8 / 1000;
        result->kbit_up += weight * (double)statistics.traffic.bytes_sent * 8 / 1000;
        result->snapshots_per_second += weight * (double)statistics.snapshots;
    }
}

static void run_with_stalls(Rig *rig, double duration_s, double stall_s)
{
    const double end_s = rig->now_s + duration_s;
    while (rig->now_s + STALL_PERIOD_S < end_s) {
        rig_run(rig, STALL_PERIOD_S);
        rig->next_tick_s += stall_s;
    }
    rig_run(rig, end_s - rig->now_s);
}

static void play(Watch *watch, const Trial *trial, FightDef def)
{
    const uint32_t pilots = def.pilots;
    Rig *rig = watch->rig;
    Fight *result = &watch->result;
    const ServerStatistics before = server_statistics(rig->server);
    const uint32_t launched_before = rig_world(rig)->missiles_launched;
    add_traffic(result, rig, pilots, -1 / trial->duration_s / pilots);
    run_with_stalls(rig, trial->duration_s, def.stall_s);
    add_traffic(result, rig, pilots, 1 / trial->duration_s / pilots);

    const ServerStatistics after = server_statistics(rig->server);
    const double on_time = (double)(after.inputs_on_time - before.inputs_on_time);
    const double missed = (double)(after.inputs_missed - before.inputs_missed);
    const double waited = (double)(after.input_lead_ticks - before.input_lead_ticks);
    result->missed_inputs = missed / (missed + on_time);
    /* An input also waits half a tick, on average, before the server reads it. */
    result->input_margin_s = (waited / on_time + 0.5) * TICK_SECONDS;
    result->largest_datagram = wiring_largest_datagram(&rig->wiring);
    result->missiles = rig_world(rig)->missiles_launched - launched_before;
    result->dropped = rig_dropped(rig);
}

static Likeness likeness_of(Findings *findings)
{
    return (Likeness){samples_finish(&findings->distances), samples_finish(&findings->angles),
                      samples_finish(&findings->jumps)};
}

/* The designs are the room for the fleet's, and must outlive the rig. */
static void add_pilots(Rig *rig, const FightDef *def, Design designs[STOCK_COUNT])
{
    for (uint32_t i = 0; i < def->fleet.count; i++) {
        stock_design(def->fleet.stocks[i], &designs[i]);
    }
    for (uint32_t i = 0; i < def->pilots; i++) {
        const Design *design = def->fleet.count > 0 ? &designs[i % def->fleet.count] : NULL;
        Guest *guest = rig_add_client(rig,
                                      (ClientDef){.design = design,
                                                  .reconnect_s = SEAT_GRACE_S,
                                                  .newest_protocol = def->protocol},
                                      def->link);
        guest->on_autopilot = def->controls == NULL;
        if (def->controls != NULL) {
            client_set_input(guest->client, def->controls);
        }
    }
}

Fight measure_fight(const Trial *trial, FightDef def)
{
    Rig *rig = rig_create(&trial->rig);
    Design *designs = memory_allocate(STOCK_COUNT, sizeof *designs);
    add_pilots(rig, &def, designs);
    Guest *spectator = def.spectator ? rig_add_spectator(rig, def.link) : NULL;
    if (spectator != NULL) {
        client_follow(spectator->client, 0);
    }
    rig_run(rig, SETTLING_S);

    const World *world = rig_world(rig);
    Watch watch = {.rig = rig,
                   .truth = truth_create(world),
                   .fired_ticks = memory_allocate(world->physics.bodies.count, sizeof(uint64_t))};
    for (uint32_t i = 0; i < def.watched; i++) {
        add_witness(&watch, rig->guests.items[i], guest_seat(rig->guests.items[i]),
                    &watch.piloting);
    }
    if (spectator != NULL) {
        add_witness(&watch, spectator, 0, &watch.spectating);
    }
    rig->after_tick = (Hook){after_tick, &watch};
    rig_run(rig, 0.5); /* so that there are frames from before the first hit that counts */
    watch.result = (Fight){0};
    play(&watch, trial, def);

    Fight result = watch.result;
    result.own_error = samples_finish(&watch.piloting.own_errors);
    result.correction = samples_finish(&watch.piloting.corrections);
    result.piloting = likeness_of(&watch.piloting);
    result.spectating = likeness_of(&watch.spectating);
    result.rewind_s = scalar_max(watch.piloting.rewind_s, watch.spectating.rewind_s);
    result.spectator_delay_s = samples_finish(&watch.spectating.delays_s);
    for (uint32_t i = 0; i < watch.witnesses.count; i++) {
        witness_destroy(watch.witnesses.items[i]);
    }
    findings_free(&watch.piloting);
    findings_free(&watch.spectating);
    free(watch.witnesses.items);
    free(watch.fired_ticks);
    truth_free(&watch.truth);
    rig_destroy(rig);
    free(designs);
    return result;
}
