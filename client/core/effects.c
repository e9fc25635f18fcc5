#include "client/core/effects.h"

#include "protocol/snapshot/quantise.h"

/* m: a hit belongs to the nearest shot of that pilot within this, which is over a tick's flight. */
#define MATCH_RANGE 15.0

/* m outside the sphere that holds the own ship. */
#define NEAR_MISS_RANGE 12.0

enum {
    MAX_TRACERS = 8192,
    KEPT_TICKS = 30, /* after a shot's end, for a late hit to find it */
};

PendingEvent *event_queue_add(EventQueue *queue, ClientEventType type, uint64_t tick)
{
    if (queue->count == COUNT_OF(queue->items)) {
        event_queue_take(queue, INFINITY);
    }
    PendingEvent *added = &queue->items[(queue->first + queue->count++) % COUNT_OF(queue->items)];
    *added = (PendingEvent){.event = {.type = type, .seat = NO_SEAT, .victim = NO_SEAT},
                            .tick = tick,
                            .craft = NO_CRAFT,
                            .part = NO_PART};
    return added;
}

PendingEvent *event_queue_take(EventQueue *queue, double tick)
{
    PendingEvent *first = &queue->items[queue->first];
    if (queue->count == 0 || (double)first->tick > tick) {
        return NULL;
    }
    queue->first = (queue->first + 1) % COUNT_OF(queue->items);
    queue->count--;
    return first;
}

void effects_add_shot(Effects *effects, const Catalogue *catalogue, SceneShot shot, uint64_t tick,
                      uint16_t gun_part)
{
    const PartFigures *gun = &catalogue->parts[shot.gun_type];
    if (part_weapon(gun) != WEAPON_LAUNCHER && effects->tracers.count < MAX_TRACERS) {
        const uint64_t end_tick = tick + gun->shot_life_ticks;
        LIST_APPEND(effects->tracers,
                    (Tracer){shot, tick, tick, end_tick, .imagined = gun_part == NO_PART});
    }
    if (gun_part != NO_PART) {
        PendingEvent *flash = event_queue_add(&effects->sparks, CLIENT_EVENT_SHOT, tick);
        flash->event.seat = flash->craft = shot.owner;
        flash->event.gun_type = shot.gun_type;
        flash->event.position = shot.position;
        flash->part = gun_part;
        flash->offset = vec3_limit(shot.velocity, CELL_SIZE / 2);
    }
}

SceneShot tracer_draw(Tracer *tracer, Ephemeris *ephemeris, double tick)
{
    SceneShot *shot = &tracer->shot;
    for (; (double)tracer->tick + 1 <= tick; tracer->tick++) {
        const Vec3 pull = ephemeris_gravity(ephemeris, tracer->tick, shot->position);
        shot->velocity = half_kick(shot->velocity, pull, TICK_SECONDS);
        shot->position = vec3_add_scaled(shot->position, shot->velocity, TICK_SECONDS);
        shot->velocity = half_kick(shot->velocity, pull, TICK_SECONDS);
    }
    SceneShot drawn = *shot;
    drawn.position = vec3_add_scaled(shot->position, shot->velocity,
                                     (tick - (double)tracer->tick) * TICK_SECONDS);
    drawn.age_s = (tick - (double)tracer->born_tick) * TICK_SECONDS;
    return drawn;
}

void effects_note_passing(Effects *effects, Tracer *tracer, SceneShot drawn, const SceneCraft *own)
{
    const Vec3 offset = vec3_sub(drawn.position, own->centre.position);
    const Vec3 velocity = vec3_sub(drawn.velocity, own->centre.velocity);
    const double speed = vec3_length(velocity);
    if (tracer->passed || vec3_dot(offset, velocity) <= 0) {
        return;
    }
    tracer->passed = true;
    const double since_s = vec3_dot(offset, velocity) / (speed * speed);
    const Vec3 nearest = vec3_add_scaled(offset, velocity, -since_s);
    if (since_s < drawn.age_s && vec3_length(nearest) < own->airframe->radius + NEAR_MISS_RANGE) {
        ClientEvent *miss = &event_queue_add(&effects->sparks, CLIENT_EVENT_NEAR_MISS, 0)->event;
        miss->seat = drawn.owner;
        miss->victim = own->id;
        miss->position = vec3_add(own->centre.position, nearest);
        miss->velocity = own->centre.velocity;
        miss->direction = vec3_scale(velocity, 1 / speed);
        miss->speed = speed;
        miss->gun_type = drawn.gun_type;
    }
}

/* Ends the shot that made a hit, and returns it; zeroed if it was never heard of. */
static SceneShot end_shot(Effects *effects, const Incident *hit, Vec3 position)
{
    Tracer *nearest = NULL;
    double least = MATCH_RANGE;
    for (uint32_t i = 0; i < effects->tracers.count; i++) {
        Tracer *tracer = &effects->tracers.items[i];
        const double span_s = ((double)hit->tick + 0.5 - (double)tracer->tick) * TICK_SECONDS;
        const double distance = vec3_distance(
            position, vec3_add_scaled(tracer->shot.position, tracer->shot.velocity, span_s));
        if (tracer->shot.owner == hit->seat && tracer->end_tick > hit->tick + 1 &&
            distance < least) {
            nearest = tracer;
            least = distance;
        }
    }
    if (nearest == NULL) {
        return (SceneShot){0};
    }
    nearest->end_tick = hit->tick + 1;
    nearest->passed = true; /* so it is no near miss as well */
    return nearest->shot;
}

static SeatId ship_or_none(const Replica *replica, uint32_t craft)
{
    return craft < replica->population.seat_count ? craft : NO_SEAT;
}

static void take_bursts(Effects *effects, Replica *replica)
{
    for (uint32_t i = 0; i < replica->bursts.count; i++) {
        const MissileRecord *burst = &replica->bursts.items[i];
        PendingEvent *pending = event_queue_add(&effects->sparks, CLIENT_EVENT_BLAST, burst->tick);
        pending->event.seat = burst->owner;
        pending->event.victim = ship_or_none(replica, burst->craft);
        pending->event.position = burst->position;
        pending->event.velocity = burst->velocity;
        pending->craft = burst->craft;
        pending->part = burst->part;
    }
    replica->bursts.count = 0;
}

void effects_take_incidents(Effects *effects, Replica *replica)
{
    static const ClientEventType TYPES[] = {[INCIDENT_HIT] = CLIENT_EVENT_HIT,
                                            [INCIDENT_IMPACT] = CLIENT_EVENT_IMPACT,
                                            [INCIDENT_PART_LOST] = CLIENT_EVENT_PART_LOST};
    for (uint32_t i = 0; i < replica->incidents.count; i++) {
        const Incident *incident = &replica->incidents.items[i];
        const Vec3 position = vector_from_steps(incident->position, INCIDENT_POSITION_SCALE);
        if (incident->type == INCIDENT_SHOT) {
            const Vec3 velocity = vector_from_steps(incident->velocity, INCIDENT_VELOCITY_SCALE);
            effects_add_shot(effects, &replica->welcome.rules.catalogue,
                             (SceneShot){position, velocity, incident->seat, incident->gun_type, 0},
                             incident->tick, incident->part);
            continue;
        }
        PendingEvent *pending =
            event_queue_add(&effects->sparks, TYPES[incident->type], incident->tick);
        pending->event.seat = incident->seat;
        pending->event.victim = ship_or_none(replica, incident->craft);
        pending->event.position = position;
        pending->event.speed = incident->speed;
        pending->craft = incident->craft;
        pending->part = incident->part;
        if (incident->type == INCIDENT_HIT) {
            const SceneShot shot = end_shot(effects, incident, position);
            pending->event.gun_type = incident->gun_type != 0 ? incident->gun_type : shot.gun_type;
            pending->event.stopped = incident->stopped;
            pending->event.direction = vec3_normalize_or(shot.velocity, VEC3_ZERO);
            pending->offset = vec3_scale(pending->event.direction, -0.6 * CELL_SIZE);
        }
    }
    replica->incidents.count = 0;
    take_bursts(effects, replica);
}

void effects_expire(Effects *effects, double tick)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < effects->tracers.count; i++) {
        if ((double)(effects->tracers.items[i].end_tick + KEPT_TICKS) > tick) {
            effects->tracers.items[kept++] = effects->tracers.items[i];
        }
    }
    effects->tracers.count = kept;
}
