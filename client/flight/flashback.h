/* Makes scenes of a History again. The planets and rocks are not in that: they only coast, so the
 * present ones are wound back. */
#pragma once

#include "client/flight/history.h"

typedef struct {
    Airframe airframe;
    LIST_OF(double) throttles;
} FlashbackHull;

/* Zeroed is ready to begin. */
typedef struct {
    double time_s;       /* as in the history */
    uint32_t next_event; /* likewise */
    Scene scene;
    SceneCraft crafts[HISTORY_CRAFTS];
    FlashbackHull hulls[HISTORY_CRAFTS];
    SceneShot shots[HISTORY_SHOTS];
    SceneMissile missiles[HISTORY_MISSILES];
    LIST_OF(SceneAsteroid) asteroids;
    LIST_OF(Planet) planets;
} Flashback;

void flashback_free(Flashback *flashback);

/* Goes back from the present scene to an earlier time, with the rocks round that centre. */
void flashback_begin(Flashback *flashback, const History *history, const Scene *present,
                     Vec3 centre, double now_s, double from_s);

/* The scene has no own ship, and lasts until the next call or as long as the present one. */
const Scene *flashback_advance(Flashback *flashback, const History *history, const Scene *present,
                               double frame_s);

/* Those that are due by now, each once. */
bool flashback_next_event(Flashback *flashback, const History *history, ClientEvent *event);
