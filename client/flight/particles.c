#include "client/flight/particles.h"

#define BILLOW_SEEDS 90.0 /* per second of life, which is random */
#define SPARK_STREAK 0.3  /* the share of its path that a spark trails over at first */
#define SPRAY_SCATTER 0.9 /* beside the unit vector back along the shot */

/* Radii between the pieces of a ring. A glow's end falls off as (1 - x)^3, so two ends add up to
 * one glow when each is 1 - cbrt(1/2) from the middle of the gap. */
#define RING_GAP 0.41

/* Beyond this range a burst has fewer particles, in inverse proportion. */
#define FULL_COUNT_RANGE 450.0 /* m */

/* As the list fills, new bursts must be ever nearer than this, so that a far battle cannot crowd
 * out a near fight. */
#define CROWDED_RANGE 4000.0 /* m */

/* Ten guns strike together, and ten bursts would hide the very ship that is coming apart. */
#define SALVO_S 0.06
#define SALVO_REACH 15.0 /* m */
#define MOST_OF_A_SALVO 2

/* An effect grows until a metre of it spans this share of the picture's height. */
#define LEAST_METRE_SHARE (1 / 260.0)
#define MOST_MAGNIFICATION 2.4

/* A software renderer's time goes in pixels, and a player's view must not be blinded. */
#define WIDEST_RADIUS 0.3 /* of the picture's height */
#define MOST_COVER 0.8    /* pictures' worth of pixels, times the quality's detail */

void particles_free(Particles *particles)
{
    free(particles->live.items);
    *particles = (Particles){0};
}

static Vec3 on_ring(Quat plane, double turns, double radius)
{
    return quat_rotate(plane,
                       vec3_scale(vec3(cos(2 * PI * turns), 0, sin(2 * PI * turns)), radius));
}

static void add_burst(Particles *particles, const Burst *burst, const ClientEvent *event, int count)
{
    Random *random = &particles->random;
    const Quat plane = burst->form == BURST_RING ? random_orientation(random) : QUAT_IDENTITY;
    for (int i = 0; i < count && particles->live.count < MAX_PARTICLES; i++) {
        Particle particle = {
            .burst = burst, .origin = event->position, .velocity = event->velocity};
        particle.reach = random_in_ball(random, burst->reach);
        particle.age_s = -random_between(random, 0, burst->delay_s);
        particle.life_s = burst->life_s * random_between(random, 0.6, 1);
        if (burst->form == BURST_SPRAY) {
            const Vec3 way = vec3_sub(random_in_ball(random, SPRAY_SCATTER), event->direction);
            particle.reach = vec3_scale(vec3_normalize_or(way, VEC3_UP), burst->reach);
        } else if (burst->form == BURST_RING) {
            particle.reach = on_ring(plane, (double)i / count, burst->reach);
            particle.tail = on_ring(plane, (i + 1.0) / count, burst->reach);
            particle.life_s = burst->life_s;
        } else if (burst->delay_s > 0) {
            particle.origin = vec3_add(particle.origin, particle.reach);
            particle.reach = vec3_scale(particle.reach, 0.2);
        }
        LIST_APPEND(particles->live, particle);
    }
}

static void add_bursts(Particles *particles, const Burst *bursts, const ClientEvent *event)
{
    const double range = vec3_distance(event->position, particles->eye);
    const double room = 1 - (double)particles->live.count / MAX_PARTICLES;
    if (bursts == NULL || (room < 0.5 && range > CROWDED_RANGE * room * room)) {
        return;
    }
    const double share = FULL_COUNT_RANGE / scalar_max(range, FULL_COUNT_RANGE);
    for (const Burst *burst = bursts; burst->count > 0; burst++) {
        const double least = burst->form == BURST_RING ? 0.4 : 0; /* to be round still */
        add_burst(particles, burst, event, (int)ceil(burst->count * scalar_max(share, least)));
    }
}

/* How many of these have just begun at about that place. Their first particles are counted. */
static uint32_t count_fresh(const Particles *particles, const Burst *bursts, Vec3 position)
{
    uint32_t count = 0;
    for (uint32_t i = particles->live.count; i-- > 0 && particles->live.items[i].age_s < SALVO_S;) {
        const Particle *particle = &particles->live.items[i];
        count +=
            particle->burst == bursts && vec3_distance(particle->origin, position) < SALVO_REACH;
    }
    return count;
}

void particles_show(Particles *particles, const ClientEvent *event)
{
    const Burst *bursts = bursts_for(event);
    const bool on_a_hull = event->type == CLIENT_EVENT_HIT || event->type == CLIENT_EVENT_PART_LOST;
    if (!on_a_hull || count_fresh(particles, bursts, event->position) < MOST_OF_A_SALVO) {
        add_bursts(particles, bursts, event);
    }
}

void particles_shed_ember(Particles *particles, Vec3 position, Vec3 velocity)
{
    add_bursts(particles, EMBER_BURSTS, &(ClientEvent){.position = position, .velocity = velocity});
}

void particles_advance(Particles *particles, double frame_s)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < particles->live.count; i++) {
        Particle particle = particles->live.items[i];
        particle.age_s += frame_s;
        particle.origin = vec3_add_scaled(particle.origin, particle.velocity, frame_s);
        if (particle.age_s < particle.life_s) {
            particles->live.items[kept++] = particle;
        }
    }
    particles->live.count = kept;
}

double effect_magnification(const Camera *camera, Vec3 position)
{
    const double metre_share = camera_apparent_size(camera, position, 1) / camera->size.y;
    return scalar_clamp(LEAST_METRE_SHARE / metre_share, 1, MOST_MAGNIFICATION);
}

static Glow glow_of(const Particle *particle, double magnification)
{
    const Burst *burst = particle->burst;
    const double left = 1 - particle->age_s / particle->life_s;
    const double spread = 1 - left * left * left;
    const double radius =
        magnification * scalar_lerp(burst->first_radius, burst->last_radius, spread);
    Glow glow = {.head = vec3_add_scaled(particle->origin, particle->reach, spread),
                 .head_radius = radius,
                 .tail_radius = radius,
                 .light = vec3_scale(vec3_lerp(burst->hot, burst->cool, spread), left)};
    glow.tail = glow.head;
    if (burst->form == BURST_FIRE) {
        glow.billow = particle->life_s * BILLOW_SEEDS + particle->age_s;
    } else if (burst->form == BURST_RING) {
        const Vec3 chord = vec3_scale(vec3_sub(particle->tail, particle->reach), spread);
        glow.tail = vec3_add(
            glow.head, vec3_limit(chord, scalar_max(vec3_length(chord) - RING_GAP * radius, 0)));
        glow.tail_share = 1;
    } else if (burst->form != BURST_FLASH) {
        glow.tail =
            vec3_add_scaled(particle->origin, particle->reach, spread * (1 - SPARK_STREAK * left));
    }
    return glow;
}

/* Newest first, so that it is the dying ones that go when there are too many pixels to fill. */
void particles_stage(const Particles *particles, Stage *stage)
{
    const Camera *camera = &stage->camera;
    double pixels_left = MOST_COVER * stage->detail * camera->size.x * camera->size.y;
    for (uint32_t i = particles->live.count; i-- > 0;) {
        const Particle *particle = &particles->live.items[i];
        const double light = particle->burst->form == BURST_FLASH ? particles->flashes : 1;
        if (particle->age_s < 0 || light == 0) {
            continue;
        }
        Glow glow = glow_of(particle, effect_magnification(camera, particle->origin));
        const double per_metre = camera_apparent_size(camera, glow.head, 1);
        const double radius =
            scalar_min(glow.head_radius * per_metre, WIDEST_RADIUS * camera->size.y);
        const double length =
            scalar_min(vec3_distance(glow.head, glow.tail) * per_metre, camera->size.x);
        const double pixels = 2 * radius * (2 * radius + length);
        if (pixels <= pixels_left) {
            const uint32_t before = stage->glows.count;
            glow.head_radius = glow.tail_radius = radius / per_metre;
            glow.light = vec3_scale(glow.light, light);
            stage_add_glow(stage, glow);
            pixels_left -= stage->glows.count > before ? pixels : 0;
        }
    }
}
