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

static uint16_t stamp_of(double now_s)
{
    return (uint16_t)(int64_t)floor(now_s * 1000);
}

Session *session_create(const Protocol *protocol, const Welcome *welcome)
{
    Session *session = memory_allocate(1, sizeof *session);
    session->replica = replica_create(protocol, welcome);
    session->sent_s = -INFINITY;
    session->backstage.imagined_ticks = memory_allocate(welcome->seat_count, sizeof(uint64_t));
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
    free(backstage->asteroids.items);
    free(backstage->crafts.items);
    free(backstage->shots.items);
    free(backstage->missiles.items);
    free(backstage->objectives.items);
    free(backstage->imagined_ticks);
    free(backstage->nearby.items);
    free(backstage->nearby_ships.items);
    free(session);
}

void session_carry_on(Session *session, const Session *earlier)
{
    session->clock = earlier->clock;
    session->tick = earlier->tick;
    session->frame_ticks = earlier->frame_ticks;
    session->round_trip_s = earlier->round_trip_s;
    session->effects.news = earlier->effects.news;
    memcpy(session->replica->roster, earlier->replica->roster,
           session->replica->population.seat_count * sizeof(RosterEntry));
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
        session->round_trip_s = scalar_lerp(session->round_trip_s, scalar_max(since_s - held_s, 0),
                                            session->round_trip_s > 0 ? ROUND_TRIP_SMOOTHING : 1);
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
           LOSS_LEAD * scalar_min(header->loss_percent, 1) + header->throttled;
}

static void advance_clock(Session *session, double now_s, double elapsed)
{
    Clock *clock = &session->clock;
    const uint64_t newest_tick = session->replica->newest_tick;
    const double local_tick = now_s * TICKS_PER_SECOND;
    if (!is_pilot(session) && newest_tick > session->sampled_tick) {
        clock_sample(clock, (double)newest_tick - local_tick);
        session->sampled_tick = newest_tick;
    }
    if (clock->samples == 0) {
        return;
    }
    const double lead =
        is_pilot(session) ? pilot_lead(session) : -SPECTATOR_DELAY - clock->deviation;
    clock->offset = session->tick == 0 ? clock->mean + lead : clock->offset;
    clock_steer(clock, lead, elapsed);

    /* Without news the world stands still, in the end, rather than running on guesses. */
    const double latest = (double)replica_latest_tick(session->replica);
    const double earliest = latest - (is_pilot(session) ? 0 : LONGEST_SPECTATOR_DELAY);
    session->tick = scalar_clamp(local_tick + clock->offset, scalar_max(earliest, 1),
                                 latest + MAX_PREDICTION_TICKS);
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
    effects_take_incidents(&session->effects, session->replica);
    effects_expire(&session->effects, session->tick);
    if (session->tick == 0 || !is_pilot(session)) {
        return false;
    }
    const uint32_t count = prediction_advance(&session->prediction, session->replica,
                                              &session->effects, input, session->tick);
    correction_fade(&session->prediction.correction, elapsed_s,
                    session_has_other_rules(session) ? DOUBTFUL_FADE_S : OWN_FADE_S);
    session->unsent_ticks += count;
    return count > 0;
}

void session_send(Session *session, Transport *transport, MessageCodec *codec, double now_s)
{
    const Replica *replica = session->replica;
    const Prediction *prediction = &session->prediction;
    const uint32_t interval = replica->header.throttled ? 2 : 1; /* ticks */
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
