#include "client/flight/soundscape.h"

#include "client/flight/targeting.h"

#define EARSHOT 400.0       /* m, for engines */
#define LOUDEST_IMPACT 40.0 /* m/s */
#define FULL_ROAR 25.0      /* m/s^2 */
#define URGENT_S 4.0        /* from this long before a missile arrives, its alarm rises */

static Sound shot_sound(uint8_t gun_type)
{
    return gun_type == PART_CANNON          ? SOUND_CANNON
           : gun_type == PART_LAUNCHER      ? SOUND_LAUNCH
           : gun_type == PART_POINT_DEFENCE ? SOUND_POINT_DEFENCE
                                            : SOUND_GUN;
}

void soundscape_event(Audio *audio, const Camera *camera, const ClientEvent *event, SeatId own)
{
    const Vec3 place = camera_to_local(camera, event->position);
    const bool by_self = own != NO_SEAT && event->seat == own;
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        audio_play(audio, shot_sound(event->gun_type), place, 0.6);
        break;
    case CLIENT_EVENT_HIT:
    case CLIENT_EVENT_BLAST:
        audio_play(audio, event->type == CLIENT_EVENT_HIT ? SOUND_HIT : SOUND_BLAST, place, 1);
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
    case CLIENT_EVENT_ASSIST:
        audio_play(audio, SOUND_ASSIST, VEC3_ZERO, 0.7);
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

static void hum_threat(Audio *audio, const Scene *scene)
{
    const Threat threat = scene->combat.threat;
    if (threat == THREAT_MISSILE) {
        const double urgency = 1 - scalar_min(scene_incoming(scene).soonest_s / URGENT_S, 1);
        audio_hum(audio, HUM_THREAT, (Hum){SOUND_MISSILE_ALARM, VEC3_ZERO, 0.5, 1 + 0.3 * urgency});
    } else if (threat != THREAT_NONE) {
        audio_hum(
            audio, HUM_THREAT,
            (Hum){threat == THREAT_LOCKED ? SOUND_LOCKED_ON : SOUND_TRACKED, VEC3_ZERO, 0.35, 1});
    }
}

void soundscape_cockpit(Audio *audio, const Scene *scene, bool boosting, const CombatStatus *before)
{
    const CombatStatus *now = &scene->combat;
    if (now->disablement != NOT_DISABLED && before->disablement == NOT_DISABLED) {
        audio_play(audio, SOUND_DISABLED, VEC3_ZERO, 0.8);
    }
    if (boosting) {
        audio_hum(audio, HUM_BOOST,
                  (Hum){SOUND_BOOST, VEC3_ZERO, 0.15 + 0.45 * roar_of(scene->own_ship), 1});
    }
    if (now->lock_target != NO_SEAT && now->lock_share < 1) {
        audio_hum(audio, HUM_LOCK,
                  (Hum){SOUND_LOCKING, VEC3_ZERO, 0.3, 1 + 0.25 * now->lock_share});
    } else if (now->lock_target != NO_SEAT && before->lock_share < 1) {
        audio_play(audio, SOUND_LOCK_FIRM, VEC3_ZERO, 0.5);
    }
    hum_threat(audio, scene);
}
