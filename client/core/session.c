#include "client/core/session.h"

#include <string.h>

#include "protocol/snapshot/inputs.h"

/* Ticks by which a pilot runs ahead of what is only just in time, beyond the jitter. */
#define SAFETY_LEAD 0.25
#define LOSS_LEAD 1.0 /* on a lossy link: time for one more copy of each input */
#define LONGEST_FRAME 15.0
#define FRAME_MEMORY 60.0

/* Ticks by which a spectator trails: two snapshots, so that one may be lost, and the jitter. */
#define SPECTATOR_DELAY (2.0 * SNAPSHOT_INTERVAL + 0.5)
#define LONGEST_SPECTATOR_DELAY 7.0

/* The time constant in which the own ship's drawn pose takes up a correction. Under other rules
 * nearly every snapshot may bring one, and spreading each over several keeps the ship from shaking.
 */
#define OWN_FADE_S 0.1
#define DOUBTFUL_FADE_S 0.25
#define ROUND_TRIP_SMOOTHING 0.1

enum {
    REPEATED_INPUTS = 3 /* older ones in each packet */
};

static bool is_pilot(const Session *session)
{
    return session->replica->welcome.seat != NO_SEAT;
}

/* Ticks between packets. Reading a crowd's datagrams is a fifth of its server's work. */
static uint32_t input_interval(const Session *session)
{
    return session->replica->header.throttled || session->people > CROWD_SIZE ? 2 : 1;
}

static uint16_t stamp_of(double now_s)
{
    return (uint16_t)(int64_t)floor(now_s * 1000);
}

Session *session_create(const Protocol *protocol, const Welcome *welcome, ArenaPool *pool)
{
    Session *session = memory_allocate(1, sizeof *session);
    session->replica = replica_create(protocol, welcome, pool);
    session->skips_effects = pool != NULL;
    session->sent_s = -INFINITY;
    session->backstage.far_fire = memory_allocate(welcome->seat_count, sizeof(FarFire));
    prediction_init(&session->prediction, session->replica);
    return session;
}

void session_destroy(Session *session)
{
    Backstage *backstage = &session->backstage;
    prediction_free(&session->prediction);
    replica_destroy(session->replica);
    free(session->effects.tracers.items);
    free(backstage->planets.items);
    asteroid_field_free(&backstage->field);
    free(backstage->asteroids.items);
    free(backstage->crafts.items);
    free(backstage->shots.items);
    free(backstage->missiles.items);
    free(backstage->objectives.items);
    free(backstage->far_fire);
    free(backstage->nearby.asteroids.items);
    free(session);
}

void session_carry_on(Session *session, const Session *earlier)
{
    session->clock = earlier->clock;
    session->tick = earlier->tick;
    session->frame_ticks = earlier->frame_ticks;
    session->round_trip_s = earlier->round_trip_s;
    session->people = earlier->people;
    session->effects.news = earlier->effects.news;
    memcpy(session->replica->roster, earlier->replica->roster,
           session->replica->population.seat_count * sizeof(RosterEntry));
    const bool new_round =
        session->replica->welcome.round.number != earlier->replica->welcome.round.number;
    for (SeatId seat = 0; new_round && seat < session->replica->population.seat_count; seat++) {
        session->replica->roster[seat].stats = (CombatStats){0};
    }
    if (is_pilot(session) == is_pilot(earlier)) {
        session->prediction.next_tick = earlier->prediction.next_tick;
        memcpy(session->prediction.inputs, earlier->prediction.inputs,
               sizeof session->prediction.inputs);
    } else {
        session->clock.samples = 0; /* pilots and spectators sample it differently */
    }
}

bool session_take_snapshot(Session *session, const Packet *packet, double now_s, Error *error)
{
    SnapshotHeader header;
    if (!replica_take_snapshot(session->replica, packet, &header, error)) {
        return false;
    }
    if (header.has_echo) {
        const double since_s = (uint16_t)(stamp_of(now_s) - header.echoed_stamp_ms) / 1000.0;
        const double held_s = ((double)header.echo_age - 0.5) * TICK_SECONDS;
        if (packet->tick != session->pause_tick) { /* there the age includes the pause's rest */
            session->round_trip_s =
                scalar_lerp(session->round_trip_s, scalar_max(since_s - held_s, 0),
                            session->round_trip_s > 0 ? ROUND_TRIP_SMOOTHING : 1);
        }
        if (is_pilot(session)) {
            const double in_time_for = (double)packet->tick - header.echo_age;
            clock_sample(&session->clock, in_time_for - (now_s - since_s) * TICKS_PER_SECOND);
        }
    }
    return true;
}

static double pilot_lead(const Session *session)
{
    const SnapshotHeader *header = &session->replica->header;
    return SAFETY_LEAD + 2 * session->clock.deviation + scalar_max(session->frame_ticks - 1, 0) +
           LOSS_LEAD * scalar_min(header->loss_percent, 1) + (input_interval(session) - 1);
}

/* Nothing past a pause's tick is predicted, so there is nothing to take back when the world goes
 * on. In the countdown the server's echoes set a pilot's clock to pass that tick on time. A
 * spectator's starts again from the first snapshot after it. True while the clock stands. */
static bool stand_still(Session *session, double local_tick)
{
    Clock *clock = &session->clock;
    const uint64_t newest_tick = session->replica->newest_tick;
    const double pause_tick = (double)session->pause_tick;
    const bool has_come = session->tick == pause_tick ||
                          (session->tick > pause_tick && !session->resuming) ||
                          (session->tick == 0 && newest_tick == session->pause_tick);
    if (session->pause_tick < replica_latest_tick(session->replica) || session->pause_tick == 0 ||
        !has_come) {
        return false;
    }
    session->tick = pause_tick;
    session->sampled_tick = newest_tick;
    if (session->resuming && is_pilot(session) && clock->samples > 0) {
        clock->offset = clock->mean + pilot_lead(session);
        return local_tick + clock->offset <= pause_tick;
    }
    *clock = (Clock){.offset = pause_tick - local_tick};
    return true;
}

static void advance_clock(Session *session, double now_s, double elapsed)
{
    Clock *clock = &session->clock;
    const uint64_t newest_tick = session->replica->newest_tick;
    const double local_tick = now_s * TICKS_PER_SECOND;
    if (stand_still(session, local_tick)) {
        return;
    }
    if (!is_pilot(session) && newest_tick > session->sampled_tick) {
        clock_sample(clock, (double)newest_tick - local_tick);
        session->sampled_tick = newest_tick;
    }
    if (clock->samples == 0) {
        if (session->tick == (double)newest_tick) { /* a pause has only just ended */
            clock->offset = session->tick - local_tick;
        }
        return;
    }
    const double lead =
        is_pilot(session) ? pilot_lead(session) : -SPECTATOR_DELAY - clock->deviation;
    clock->offset = session->tick == 0 ? clock->mean + lead : clock->offset;
    clock_steer(clock, lead, elapsed);

    /* Without news the world stands still, in the end, rather than running on guesses. */
    const double latest = (double)replica_latest_tick(session->replica);
    const double earliest = latest - (is_pilot(session) ? 0 : LONGEST_SPECTATOR_DELAY);
    const bool nears_pause =
        session->tick < (double)session->pause_tick && latest <= (double)session->pause_tick;
    const double last = scalar_min(latest + MAX_PREDICTION_TICKS,
                                   nears_pause ? (double)session->pause_tick : INFINITY);
    session->tick = scalar_clamp(local_tick + clock->offset, scalar_max(earliest, 1), last);
    clock->offset = scalar_min(clock->offset, session->tick - local_tick);
}

bool session_advance(Session *session, const PilotInput *input, double now_s, double elapsed_s)
{
    /* One hitch moves the lead little; frames that are all slow move it all the way. */
    const double elapsed = elapsed_s * TICKS_PER_SECOND;
    const double frame = scalar_min(elapsed, LONGEST_FRAME);
    session->frame_ticks = scalar_lerp(session->frame_ticks, frame,
                                       frame > session->frame_ticks ? 0.2 : frame / FRAME_MEMORY);
    advance_clock(session, now_s, elapsed);
    Effects *effects = session->skips_effects ? NULL : &session->effects;
    if (effects != NULL) {
        effects_take_incidents(effects, session->replica);
        effects_expire(effects, session->tick);
    } else {
        session->replica->incidents.count = session->replica->bursts.count = 0;
    }
    if (session->tick == 0 || !is_pilot(session)) {
        return false;
    }
    const uint32_t count =
        prediction_advance(&session->prediction, session->replica, effects, input, session->tick);
    correction_fade(&session->prediction.correction, elapsed_s,
                    session_has_other_rules(session) ? DOUBTFUL_FADE_S : OWN_FADE_S);
    session->unsent_ticks += count;
    return count > 0;
}

void session_send(Session *session, Transport *transport, MessageCodec *codec, double now_s)
{
    const Replica *replica = session->replica;
    const Prediction *prediction = &session->prediction;
    const uint32_t interval = input_interval(session);
    if (session->unsent_ticks < interval &&
        now_s - session->sent_s < (interval + 0.9) * TICK_SECONDS) {
        return;
    }
    InputBatch batch = {.received_before = replica->received_before, .stamp_ms = stamp_of(now_s)};
    const uint32_t wanted = session->unsent_ticks > 0 ? session->unsent_ticks + REPEATED_INPUTS : 0;
    const uint64_t last_tick = wanted > 0 ? prediction->next_tick - 1 : 0;
    for (; batch.count < wanted && batch.count < MAX_INPUTS_PER_PACKET; batch.count++) {
        batch.inputs[batch.count] = prediction->inputs[(last_tick - batch.count) % INPUT_HISTORY];
    }
    uint8_t buffer[MAX_INPUT_BITS_SIZE];
    BitStream stream = bits_writer(buffer, sizeof buffer);
    replica->protocol->code_inputs(&stream, &batch);
    Message message = {
        MESSAGE_INPUTS,
        .packet = {last_tick, replica_latest_tick(replica), {buffer, bits_size(&stream)}}};
    transport->send(transport, SERVER_PEER, DELIVERY_UNRELIABLE,
                    message_encode(codec, replica->protocol, &message));
    session->unsent_ticks = 0;
    session->sent_s = now_s;
}
