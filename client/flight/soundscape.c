#include "client/flight/soundscape.h"

#include "client/flight/targeting.h"

#define EARSHOT 400.0       /* m, for engines */
#define LOUDEST_IMPACT 40.0 /* m/s */
#define FULL_ROAR 25.0      /* m/s^2 */
#define URGENT_S 4.0        /* from this long before a missile arrives, its alarm rises */
#define HULL_RANGE 10.0     /* m */
#define NEAR_RANGE 800.0    /* m within which an enemy makes the music tense */
#define FIGHT_RANGE 250.0   /* m within which a hit between others makes it a fight */

static Sound shot_sound(uint8_t gun_type)
{
    return gun_type == PART_CANNON          ? SOUND_CANNON
           : gun_type == PART_LAUNCHER      ? SOUND_LAUNCH
           : gun_type == PART_POINT_DEFENCE ? SOUND_POINT_DEFENCE
                                            : SOUND_GUN;
}

/* What happens to the own ship comes through its hull: from that side, but not from afar. */
static Vec3 on_hull(Vec3 place)
{
    return vec3_scale(place, HULL_RANGE / scalar_max(vec3_length(place), HULL_RANGE));
}

static void sound_hit(Audio *audio, const ClientEvent *hit, Vec3 place, bool by_self, bool on_self)
{
    const bool burst = hit->type == CLIENT_EVENT_BLAST;
    const Sound bite = on_self ? SOUND_HULL_HIT : SOUND_HIT;
    audio_play(audio, burst ? SOUND_BLAST : hit->stopped ? SOUND_RICOCHET : bite, place, 1);
    if (hit->victim == NO_SEAT) {
        return;
    }
    if (by_self && !on_self) { /* the hit itself is too far off to tell which it was */
        audio_play(audio, hit->stopped ? SOUND_HIT_STOPPED : SOUND_HIT_SCORED, VEC3_ZERO, 1);
    }
    if (by_self || on_self || vec3_length(place) < FIGHT_RANGE) {
        audio_suggest_mood(audio, MOOD_COMBAT);
    }
}

void soundscape_event(Audio *audio, const Camera *camera, const ClientEvent *event, SeatId own)
{
    const bool by_self = own != NO_SEAT && event->seat == own;
    const bool on_self = own != NO_SEAT && event->victim == own;
    const Vec3 seen = camera_to_local(camera, event->position);
    const bool aboard = event->type == CLIENT_EVENT_SHOT ? by_self : on_self;
    const Vec3 place = aboard ? on_hull(seen) : seen;
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        audio_play(audio, shot_sound(event->gun_type), place, 1);
        break;
    case CLIENT_EVENT_HIT:
    case CLIENT_EVENT_BLAST:
        sound_hit(audio, event, place, by_self, on_self);
        break;
    case CLIENT_EVENT_NEAR_MISS:
        audio_play(audio, SOUND_NEAR_MISS, on_hull(seen), 1);
        audio_suggest_mood(audio, MOOD_COMBAT);
        break;
    case CLIENT_EVENT_IMPACT:
        audio_play(audio, SOUND_IMPACT, place, scalar_min(event->speed / LOUDEST_IMPACT + 0.2, 1));
        break;
    case CLIENT_EVENT_PART_LOST:
        audio_play(audio, SOUND_PART_LOST, place, 1);
        if (by_self && !on_self) {
            audio_play(audio, SOUND_PART_SCORED, VEC3_ZERO, 1);
        }
        break;
    case CLIENT_EVENT_ASSIST:
        audio_play(audio, SOUND_ASSIST, VEC3_ZERO, 1);
        break;
    case CLIENT_EVENT_DEATH:
        audio_play(audio, SOUND_EXPLOSION, place, 1);
        if (on_self || by_self) {
            audio_play(audio, on_self ? SOUND_DEATH : SOUND_KILL, VEC3_ZERO, 1);
        }
        break;
    default:
        audio_play(audio, SOUND_MESSAGE, VEC3_ZERO, 1);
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
    audio_hum(audio, HUM_ENGINE, (Hum){VEC3_ZERO, 0.15 + 0.6 * roar, 0.8 + 0.4 * roar});
    audio_hum(audio, HUM_JETS, (Hum){VEC3_ZERO, scalar_min(busy, 0.4), 1});
}

void soundscape_engines(Audio *audio, const Camera *camera, const Scene *scene)
{
    /* A ship keeps to one channel, so that its hum does not jump about; the nearest gets it. */
    double nearest[HUM_PASSERS] = {0};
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
                      (Hum){place, 0.15 + 0.85 * roar_of(craft), 1.15});
        }
    }
}

static void warn_of_threat(Audio *audio, const Scene *scene)
{
    const Threat threat = scene->combat.threat;
    if (threat == THREAT_MISSILE) {
        const double urgency = 1 - scalar_min(scene_incoming(scene).soonest_s / URGENT_S, 1);
        audio_warn(audio, SOUND_MISSILE_ALARM, 1 + 0.3 * urgency);
    } else if (threat != THREAT_NONE) {
        audio_warn(audio, threat == THREAT_LOCKED ? SOUND_LOCKED_ON : SOUND_TRACKED, 1);
    }
}

void soundscape_cockpit(Audio *audio, const Scene *scene, bool boosting, const CombatStatus *before)
{
    const CombatStatus *now = &scene->combat;
    if (now->disablement != NOT_DISABLED && before->disablement == NOT_DISABLED) {
        audio_play(audio, SOUND_DISABLED, VEC3_ZERO, 1);
    }
    if (boosting) {
        audio_hum(audio, HUM_BOOST, (Hum){VEC3_ZERO, 0.15 + 0.45 * roar_of(scene->own_ship), 1});
    }
    if (now->lock_target != NO_SEAT && now->lock_share < 1) {
        audio_hum(audio, HUM_LOCK, (Hum){VEC3_ZERO, 1, 1 + 0.25 * now->lock_share});
    } else if (now->lock_target != NO_SEAT && before->lock_share < 1) {
        audio_play(audio, SOUND_LOCK_FIRM, VEC3_ZERO, 1);
    }
    warn_of_threat(audio, scene);
}

static bool has_enemy_near(const Scene *scene)
{
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (scene_is_enemy(scene, craft) &&
            vec3_length(vec3_sub(craft->centre.position, scene->own_ship->centre.position)) <
                NEAR_RANGE) {
            return true;
        }
    }
    return false;
}

void soundscape_music(Audio *audio, const Scene *scene)
{
    audio_suggest_mood(audio, MOOD_CALM);
    if (scene->own_ship == NULL) {
        return;
    }
    if (scene->combat.threat == THREAT_MISSILE) {
        audio_suggest_mood(audio, MOOD_COMBAT);
    } else if (scene->combat.threat != THREAT_NONE || has_enemy_near(scene)) {
        audio_suggest_mood(audio, MOOD_TENSE);
    }
}

void soundscape_results(Audio *audio, const Scene *scene, Roster roster, SeatId own)
{
    const Round *round = &scene->round;
    if (round->phase != ROUND_RESULTS || own >= roster.seat_count) {
        return;
    }
    if (round_was_won_by(round, own, roster.seats[own].team)) {
        audio_suggest_mood(audio, MOOD_VICTORY);
    } else if (round->winner != NO_SEAT || round->winning_team != TEAM_NONE ||
               scene->mode->cooperative) {
        audio_suggest_mood(audio, MOOD_DEFEAT);
    }
}
