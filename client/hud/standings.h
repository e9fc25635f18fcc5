/* How a round stands, worked out from what a client is told of it. */
#pragma once

#include "client/core/client.h"

/* False for an empty seat, and for one of the ships that a cooperative mode sends at its pilots. */
bool roster_lists(Roster roster, SeatId seat);

/* Among those that are listed, from 0: the quicker finish, then the higher score, then fewer
 * deaths, then the lower seat. NO_SEAT comes after everyone, and so gives their number. */
uint32_t roster_place(Roster roster, SeatId seat);

/* The number that is shown for a listed pilot: from 1, and the same for those who tie. */
uint32_t roster_rank(Roster roster, SeatId seat);

/* NO_SEAT if nobody is listed. */
SeatId roster_leader(Roster roster);

/* Whether a wave is on. They come a few at a time, so only the round's news has their number. */
bool roster_has_raiders(Roster roster);

uint32_t scene_gate_count(const Scene *scene);

/* A watcher's scene, with the next gate of the racer that they follow, as if it were their own. */
Scene scene_following(const Scene *scene, Roster roster, SeatId followed);

/* On a pilot's clock, which stops when they finish. */
double progress_ticks(const Scene *scene, StageProgress progress);

/* Whether a cooperative round is between waves. */
bool round_is_in_break(const Scene *scene, Roster roster);
