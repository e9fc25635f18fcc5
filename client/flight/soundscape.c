#include "client/flight/soundscape.h"

#define EARSHOT 400.0       /* m, for engines */
#define LOUDEST_IMPACT 40.0 /* m/s */
#define FULL_ROAR 25.0      /* m/s^2 */

void soundscape_event(Audio *audio, const Camera *camera, const ClientEvent *event, SeatId own)
{
    const Vec3 place = camera_to_local(camera, event->position);
    const bool by_self = own != NO_SEAT && event->seat == own;
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        audio_play(audio, event->gun_type == PART_CANNON ? SOUND_CANNON : SOUND_GUN, place, 0.6);
        break;
    case CLIENT_EVENT_HIT:
        audio_play(audio, SOUND_HIT, place, 1);
        if (by_self && event->victim != NO_SEAT) {
            audio_play(audio, SOUND_HIT_SCORED, VEC3_ZERO, 0.5);
        }
        break;
    case CLIENT_EVENT_IMPACT:
        audio_play(audio, SOUND_IMPACT, place, scalar_min(event->speed / LOUDEST_IMPACT + 0.2, 1));
        break;
    case CLIENT_EVENT_PART_LOST:
        audio_play(audio, SOUND_PART_LOST, place, 1);
        break;
    case CLIENT_EVENT_DEATH:
        audio_play(audio, SOUND_EXPLOSION, place, 1);
        if (by_self) {
            audio_play(audio, SOUND_KILL, VEC3_ZERO, 0.8);
        }
        break;
    default:
        audio_play(audio, SOUND_MESSAGE, VEC3_ZERO, 0.5);
        break;
    }
}

/* From 0 to 1. */
static double roar_of(const SceneCraft *craft)
{
    const Wrench wrench = airframe_wrench(craft->airframe, craft->throttles);
    return scalar_min(vec3_length(wrench.force) / craft->airframe->mass.mass / FULL_ROAR, 1);
}

static void hum_own_ship(Audio *audio, const SceneCraft *ship)
{
    const double roar = roar_of(ship);
    double busy = 0;
    for (uint32_t i = 0; i < ship->airframe->thrusters.count; i++) {
        busy += ship->throttles[i] / ship->airframe->thrusters.count;
    }
    audio_hum(audio, HUM_ENGINE,
              (Hum){SOUND_ENGINE, VEC3_ZERO, 0.08 + 0.6 * roar, 0.8 + 0.4 * roar});
    audio_hum(audio, HUM_JETS, (Hum){SOUND_JETS, VEC3_ZERO, scalar_min(busy, 0.4), 1});
}

void soundscape_engines(Audio *audio, const Camera *camera, const Scene *scene)
{
    /* A ship keeps to one channel, so that its hum does not jump about; the nearest gets it. */
    double nearest[HUM_COUNT - HUM_FIRST_PASSER] = {0};
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        const Vec3 place = camera_to_local(camera, craft->centre.position);
        const size_t channel = craft->id % COUNT_OF(nearest);
        const double nearness = EARSHOT - vec3_length(place);
        if (craft == scene->own_ship) {
            hum_own_ship(audio, craft);
        } else if (craft->is_ship && nearness > nearest[channel]) {
            nearest[channel] = nearness;
            audio_hum(audio, (HumChannel)(HUM_FIRST_PASSER + channel),
                      (Hum){SOUND_ENGINE, place, 0.15 + 0.85 * roar_of(craft), 1.15});
        }
    }
}
