#include "tests/net/objectives.h"

#include "protocol/messages/message.h"
#include "protocol/snapshot/objective.h"

#define SETTLING_S 4.0

enum {
    RECORD_TYPE_BITS = 4,
    KEPT_TICKS = 64, /* more than a client runs ahead */
    MOST_JUDGED = 32,
};

/* What one frame drew, until the server has come to its instant. */
typedef struct {
    double tick;
    uint32_t count;
    Vec3 positions[MOST_JUDGED];
} DrawnObjectives;

typedef struct {
    Rig *rig;
    void (*send)(Transport *transport, PeerId peer, Delivery delivery, Bytes message);
    uint64_t objective_bits, score_bits;
    DrawnObjectives drawn[KEPT_TICKS];
    Samples errors;
} ModeWatch;

/* The two taps have no context to find it by. */
static ModeWatch *tapped;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the linker */
void __real_objective_code(BitStream *stream, ObjectiveRecord *record);
void __wrap_objective_code(BitStream *stream, ObjectiveRecord *record);

void __wrap_objective_code(BitStream *stream, ObjectiveRecord *record)
{
    const size_t start = stream->position;
    __real_objective_code(stream, record);
    if (tapped != NULL && !bits_reading(stream)) {
        tapped->objective_bits += stream->position - start + RECORD_TYPE_BITS;
    }
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void tap_send(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    const MessageType type = message.data[1]; /* after MessagePack's mark of a pair */
    if (type == MESSAGE_SEAT || type == MESSAGE_ROUND || type == MESSAGE_SCORES ||
        type == MESSAGE_NOTICE) {
        tapped->score_bits += 8 * (message.size + MESSAGE_OVERHEAD);
    }
    tapped->send(transport, peer, delivery, message);
}

static void note_drawn(void *context)
{
    ModeWatch *watch = context;
    const Scene *scene = client_scene(watch->rig->guests.items[0]->client);
    if (scene == NULL) {
        return;
    }
    DrawnObjectives *drawn = &watch->drawn[(uint64_t)scene->tick % KEPT_TICKS];
    drawn->tick = scene->tick;
    drawn->count = scene->objective_count < MOST_JUDGED ? scene->objective_count : MOST_JUDGED;
    for (uint32_t i = 0; i < drawn->count; i++) {
        drawn->positions[i] = scene->objectives[i].position;
    }
}

static void judge_drawn(void *context)
{
    ModeWatch *watch = context;
    const World *world = rig_world(watch->rig);
    const DrawnObjectives *drawn = &watch->drawn[world->tick % KEPT_TICKS];
    for (uint32_t i = 0; (uint64_t)drawn->tick == world->tick && i < drawn->count; i++) {
        const Objective *real = &world->objectives.items[i];
        const double ahead_s = (drawn->tick - (double)world->tick) * TICK_SECONDS;
        const Vec3 there = vec3_add_scaled(real->position, real->velocity, ahead_s);
        LIST_APPEND(watch->errors, vec3_distance(drawn->positions[i], there));
    }
}

ModeCost measure_mode(const Trial *trial, uint32_t pilots, uint32_t protocol, LinkConditions link)
{
    Rig *rig = rig_create(&trial->rig);
    for (uint32_t i = 0; i < pilots; i++) {
        rig_add_client(rig, (ClientDef){.newest_protocol = protocol}, link)->on_autopilot = true;
    }
    rig_run(rig, SETTLING_S);

    Transport *server = rig->wiring.server;
    ModeWatch *watch = tapped = memory_allocate(1, sizeof *watch);
    watch->rig = rig;
    watch->send = server->send;
    server->send = tap_send;
    rig->guests.items[0]->after_frame = (Hook){note_drawn, watch};
    rig->after_tick = (Hook){judge_drawn, watch};
    rig_run(rig, trial->duration_s);

    const double per_bit = 1e-3 / trial->duration_s / pilots;
    const ModeCost cost = {(double)watch->objective_bits * per_bit,
                           (double)watch->score_bits * per_bit, samples_finish(&watch->errors)};
    server->send = watch->send;
    tapped = NULL;
    free(watch);
    rig_destroy(rig);
    return cost;
}
