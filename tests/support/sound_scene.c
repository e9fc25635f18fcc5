#include "tests/support/sound_scene.h"

#include "client/flight/soundscape.h"
#include "tests/support/designs.h"

#define CROWD_RADIUS 600.0 /* m */

enum {
    MOST_SHIPS = 256,
    OWN = 0
};

const char *const ACT_NAMES[ACT_COUNT] = {"Menu",      "Calm orbit", "Enemies near", "Under fire",
                                          "256 ships", "Victory",    "Defeat"};

/* Something that each ship does to another, at random times. */
typedef struct {
    ClientEvent event;
    double per_second;
} Habit;

static const Habit HABITS[] = {
    {{.type = CLIENT_EVENT_SHOT, .gun_type = PART_GUN}, 8},
    {{.type = CLIENT_EVENT_SHOT, .gun_type = PART_CANNON}, 0.5},
    {{.type = CLIENT_EVENT_SHOT, .gun_type = PART_LAUNCHER}, 0.1},
    {{.type = CLIENT_EVENT_SHOT, .gun_type = PART_POINT_DEFENCE}, 1},
    {{.type = CLIENT_EVENT_HIT}, 1.5},
    {{.type = CLIENT_EVENT_HIT, .stopped = true}, 1},
    {{.type = CLIENT_EVENT_BLAST}, 0.1},
    {{.type = CLIENT_EVENT_PART_LOST}, 0.4},
    {{.type = CLIENT_EVENT_IMPACT, .speed = 40}, 0.05},
    {{.type = CLIENT_EVENT_DEATH}, 0.08},
};

typedef struct {
    Audio *audio;
    Airframe airframe;
    double throttle;
    SceneCraft ships[MOST_SHIPS];
    Scene scene;
    Camera camera;
    Random random;
} Theatre;

static void set_stage(Theatre *theatre, Act act)
{
    static const ModeBriefing MODE;
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_LARGE_THRUSTER, 0, 0, 1, MINUS_Z);
    theatre->airframe = airframe_of(&design);
    theatre->random = (Random){act};
    theatre->camera = camera_create(vec3(0, 4, 20), QUAT_IDENTITY, 1, vec2(1280, 720));
    const uint32_t count = act == ACT_BATTLE ? MOST_SHIPS : act == ACT_ORBIT ? 1 : 2;
    for (uint32_t i = 0; i < count; i++) {
        const Vec3 position = random_in_ball(&theatre->random, i == OWN ? 0 : CROWD_RADIUS);
        theatre->ships[i] = (SceneCraft){.id = i,
                                         .is_ship = true,
                                         .airframe = &theatre->airframe,
                                         .centre.position = position,
                                         .throttles = &theatre->throttle};
    }
    theatre->scene = (Scene){.mode = &MODE,
                             .round = {.phase = act >= ACT_VICTORY ? ROUND_RESULTS : ROUND_FIGHT,
                                       .winner = act == ACT_VICTORY ? OWN : 1},
                             .crafts = theatre->ships,
                             .craft_count = count,
                             .own_ship = &theatre->ships[OWN],
                             .combat = COMBAT_STATUS_CALM};
}

static bool occurs(Theatre *theatre, double per_second, double frame_s)
{
    return random_between(&theatre->random, 0, 1) < per_second * frame_s;
}

/* Besides its share of the fighting, the own ship is the victim of one ship in 64. */
static void fight(Theatre *theatre, double frame_s)
{
    const uint32_t count = theatre->scene.craft_count;
    for (uint32_t ship = 0; ship < count; ship++) {
        for (size_t i = 0; i < COUNT_OF(HABITS); i++) {
            if (occurs(theatre, HABITS[i].per_second, frame_s)) {
                ClientEvent event = HABITS[i].event;
                event.seat = (SeatId)ship;
                event.victim = (SeatId)(ship % 64 == 1 ? OWN : (ship + 1) % count);
                const SeatId at = event.type == CLIENT_EVENT_SHOT ? event.seat : event.victim;
                event.position = theatre->ships[at].centre.position;
                soundscape_event(theatre->audio, &theatre->camera, &event, OWN);
            }
        }
    }
    if (occurs(theatre, sqrt(count), frame_s)) {
        const ClientEvent miss = {.type = CLIENT_EVENT_NEAR_MISS,
                                  .position = random_in_ball(&theatre->random, 15)};
        soundscape_event(theatre->audio, &theatre->camera, &miss, OWN);
    }
}

static void fly(Theatre *theatre, Act act, double share, double frame_s)
{
    static const RosterEntry SEATS[2];
    Scene *scene = &theatre->scene;
    const CombatStatus before = scene->combat;
    const bool fighting = act == ACT_DUEL || act == ACT_BATTLE;
    theatre->throttle = act == ACT_BATTLE ? 2 : fighting ? 0.5 : act == ACT_APPROACH ? 0.1 : 0;
    if (fighting) {
        fight(theatre, frame_s);
    }
    const Sound warning = (Sound)(FIRST_WARNING + (int)(share * 2 * (SOUND_COUNT - FIRST_WARNING)));
    if (act == ACT_BATTLE && warning < SOUND_COUNT) { /* the second half has none */
        audio_warn(theatre->audio, warning, 1);
    } else if (act == ACT_APPROACH && share > 0.7) {
        scene->combat.threat = share > 0.85 ? THREAT_LOCKED : THREAT_TRACKED;
    }
    soundscape_engines(theatre->audio, &theatre->camera, scene);
    soundscape_cockpit(theatre->audio, scene, act == ACT_BATTLE, &before);
    soundscape_music(theatre->audio, scene);
    soundscape_results(theatre->audio, scene, (Roster){SEATS, COUNT_OF(SEATS), scene->mode}, OWN);
}

Excerpt sound_scene_play(Loopback *loopback, Act act, double length_s, double frame_s)
{
    const uint32_t first = loopback->heard.count;
    const int frames = (int)scalar_round(length_s / frame_s);
    Theatre *theatre = memory_allocate(1, sizeof *theatre);
    theatre->audio = &loopback->audio;
    set_stage(theatre, act);
    for (int frame = 0; frame < frames; frame++) {
        if (act != ACT_MENU) {
            fly(theatre, act, (double)frame / frames, frame_s);
        } else if (occurs(theatre, 0.5, frame_s)) {
            audio_play(theatre->audio, frame % 3 == 0 ? SOUND_CLICK : SOUND_SELECT, VEC3_ZERO, 1);
        }
        loopback_frame(loopback, frame_s);
    }
    airframe_free(&theatre->airframe);
    free(theatre);
    return loopback_since(loopback, first);
}
