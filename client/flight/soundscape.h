/* What a match sounds like from a camera. */
#pragma once

#include "client/audio/audio.h"
#include "client/core/client.h"
#include "client/view/camera.h"

/* The own seat is NO_SEAT for a watcher. */
void soundscape_event(Audio *audio, const Camera *camera, const ClientEvent *event, SeatId own);

/* Each frame: the engines of the own ship and of the nearest others. */
void soundscape_engines(Audio *audio, const Camera *camera, const Scene *scene);

/* Each frame, for a pilot: the boost, the lock, threats, and being disabled. `before` is the status
 * of the last call, since some sounds mark a change. */
void soundscape_cockpit(Audio *audio, const Scene *scene, bool boosting,
                        const CombatStatus *before);

/* Each frame: the mood of the music, but for the fighting, which events tell of. */
void soundscape_music(Audio *audio, const Scene *scene);

/* Each frame: victory or defeat, once the round has ended. A watcher has neither, nor has a draw.
 */
void soundscape_results(Audio *audio, const Scene *scene, Roster roster, SeatId own);
