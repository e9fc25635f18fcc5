/* The planets, asteroids and crafts of one epoch, as far as snapshots have told of them.
 *
 * The server codes every client's records from one frame, so they agree to the bit, and any
 * client's may serve as another's baseline. That lets a crowd of bots keep one of these between
 * them: each asteroid is coasted and each ship built once, in memory that stays in the cache. */
#pragma once

#include "client/core/client.h"
#include "client/core/track.h"
#include "protocol/messages/message.h"
#include "protocol/snapshot/asteroid.h"
#include "protocol/snapshot/incident.h"
#include "protocol/snapshot/snapshot.h"

typedef struct {
    AsteroidRecord record;
    uint64_t told_tick; /* 0 while it is unknown */
    Coast earlier;      /* its path before that, for a spectator, who sees the past */
    uint64_t changed_tick;
    Quat orientation; /* at that tick */
} KnownAsteroid;

/* Where an asteroid last was, in metres: small, so that going through them all is quick. */
typedef struct {
    int16_t x, y, z;
    int16_t radius; /* rounded up; 0 if it is unknown or gone */
} Whereabouts;

typedef struct {
    uint32_t serial;
    Blueprint *blueprint;
} KnownBlueprint;

struct KnownArena {
    uint32_t users;
    uint64_t seed;
    uint32_t epoch;
    Catalogue catalogue;
    Population population;
    uint64_t newest_tick; /* of any user's snapshots, to which the asteroids are coasted; or 0 */

    Ephemeris ephemeris;
    KnownBlueprint *blueprints;
    Track *tracks;
    KnownAsteroid *asteroids;
    Whereabouts *whereabouts; /* per asteroid */
    uint16_t *editions;       /* per asteroid: it rises whenever the record changes */
};

/* The pool's, if that is of the welcome's epoch; else a new one, which the pool then holds. The
 * pool may be NULL. */
KnownArena *known_arena_join(ArenaPool *pool, const Welcome *welcome);
void known_arena_release(KnownArena *arena);

/* Before a snapshot's records. */
void known_arena_advance(KnownArena *arena, uint64_t to_tick);

/* Its radius is 0 if it is unknown or gone. */
SceneAsteroid known_arena_asteroid(const KnownArena *arena, uint32_t id, double tick,
                                   const GravityField *gravity);

/* These are false for what no honest server sends. */
bool known_arena_take_blueprint(KnownArena *arena, const BlueprintNews *news, Error *error);
bool known_arena_read_craft(KnownArena *arena, BitStream *stream, uint64_t tick);
bool known_arena_read_asteroid(KnownArena *arena, BitStream *stream, uint64_t tick);
