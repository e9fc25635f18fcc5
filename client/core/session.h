/* One stay in an arena, from a welcome until the next or until the connection ends. */
#pragma once

#include "client/core/asteroid_field.h"
#include "client/core/clock.h"
#include "client/core/nearby.h"
#include "client/core/prediction.h"

/* When a ship's shots were last drawn from its firing bit, and when the server last told of one. */
typedef struct {
    uint64_t imagined_tick, reported_tick;
} FarFire;

/* The lists behind a Scene. */
typedef struct {
    Scene scene;
    LIST_OF(Planet) planets;
    AsteroidField field;
    LIST_OF(SceneCraft) crafts;
    LIST_OF(SceneShot) shots;
    LIST_OF(SceneMissile) missiles;
    LIST_OF(Objective) objectives;
    FarFire *far_fire; /* per seat */

    /* For a bot's scene. */
    Nearby nearby;
    LIST_OF(SceneAsteroid) asteroids;
    double asteroids_tick; /* that they were last moved to */
    double restaging_tick; /* when they are next worked out from their records */
} Backstage;

typedef struct {
    Replica *replica;
    Prediction prediction;
    Effects effects;
    Backstage backstage;
    bool skips_effects;
    uint32_t people; /* in the roster */

    Clock clock;
    double tick;        /* the instant that is drawn; 0 until the clock is set */
    double frame_ticks; /* the longest recent gap between updates */
    uint64_t sampled_tick;
    uint32_t unsent_ticks;
    double sent_s;
    double round_trip_s;

    uint64_t pause_tick; /* as in the latest Bulletin */
    bool resuming;
} Session;

/* The pool is as in a ClientDef. */
Session *session_create(const Protocol *protocol, const Welcome *welcome, ArenaPool *pool);
void session_destroy(Session *session);

/* Whether the server's step may differ from the one that predicts the own ship. */
static inline bool session_has_other_rules(const Session *session)
{
    return session->replica->welcome.rules_version != RULES_VERSION;
}

void session_post_notice(Session *session, const char *text);

/* Takes over what outlasts a new round or role, so that play goes on without a gap: the clock, the
 * inputs, the roster and unread news. The two have the same number of seats. */
void session_carry_on(Session *session, const Session *earlier);

/* False if the message is malformed. Those that are not a session's are skipped. */
bool session_hear(Session *session, const Message *message, double now_s, Error *error);
bool session_take_snapshot(Session *session, const Packet *packet, double now_s, Error *error);

/* Moves the clock and the prediction on. True if the input was given to a tick. */
bool session_advance(Session *session, const PilotInput *input, double now_s, double elapsed_s);

/* Sends the newest inputs and acknowledgements, if it is time to. */
void session_send(Session *session, Transport *transport, MessageCodec *codec, double now_s);

/* Everything, or as for client_bot_scene. */
const Scene *session_scene(Session *session, bool whole);
bool session_next_event(Session *session, ClientEvent *event);
