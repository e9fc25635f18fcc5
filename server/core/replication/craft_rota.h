/* Whose turn it is to be sent to one client. It keeps nothing for each craft, so a turn costs one
 * comparison for each, on places that every client shares.
 *
 * A craft's `level` in a turn is the number of zeros at the end of (turn + id) in binary, so it
 * reaches level k once in every 2^k turns, and as many crafts do in one turn as in any other. It is
 * sent if that wait is as long as its distance deserves:
 *
 *     interval = the band's interval * max((1 + distance / STRETCH_DISTANCE) * scarcity, 1)
 *
 * That rises with distance, so each level has a reach within which all are sent. Scarcity is
 * steered until the turns just fit the room, and close ships bear only part of it. Clients take the
 * same turns, so they share coded records. */
#pragma once

#include "server/core/replication/frame.h"

typedef uint16_t CraftId;

enum {
    MOST_CRAFTS_DUE = 512 /* of each kind, in a turn; several snapshots' worth */
};

#define LEAST_SCARCITY (1.0 / 16) /* which stretches nothing in an arena */
#define CLOSE_RANGE 520.0         /* m: ships within it go first */

typedef struct {
    uint32_t turn;
    uint32_t snapshot; /* the frame's, at the last turn */
    double pace;       /* snapshots in a turn, smoothed: above 1 if the client is sent fewer */
    double scarcity;
} CraftRota;

typedef struct {
    CraftId items[MOST_CRAFTS_DUE + 1]; /* the last takes the overflow */
    uint32_t count;
} DueCrafts;

CraftRota craft_rota_create(const WorldFrame *frame);

/* Moves on to the frame's snapshot, and lists the close ships and the other crafts that are due. */
void craft_rota_take_turn(CraftRota *rota, const WorldFrame *frame, Vec3 from, DueCrafts *close,
                          DueCrafts *others);

/* The load is what was wanted over what there was room for. */
void craft_rota_note_load(CraftRota *rota, double load);

/* m: a new craft within this is worth telling of at once, and need not wait for its turn. */
double craft_rota_news_range(const CraftRota *rota);

/* Whether it is the craft's turn in a recording, to which all are near. */
bool craft_rota_is_recorded(const WorldFrame *frame, uint32_t id);
