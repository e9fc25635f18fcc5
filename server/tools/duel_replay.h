/* Records a duel as it is fought, to an ordinary replay. */
#pragma once

#include "server/record/tape.h"
#include "server/record/writer.h"
#include "shared/game/duel.h"

typedef struct {
    Duel *duel;
    Server *gallery;
    Writer *writer;
    Tape *tape;
} DuelReplay;

/* Before the duel's first step. It takes over the writer. The pilots are named after their ships.
 */
DuelReplay duel_replay_start(Duel *duel, Writer *writer);

/* In place of duel_step. */
void duel_replay_step(DuelReplay *replay, const TickInputs *inputs);

/* If the duel is over, first plays on until the loser is about to come back, so that the end can
 * be seen. False if the file could not be written. */
bool duel_replay_finish(DuelReplay *replay, Error *error);
