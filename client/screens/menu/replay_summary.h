/* What a replay is of. It is read from the picture, so a file of any version has one. */
#pragma once

#include "client/hud/wording.h"
#include "protocol/messages/terms.h"
#include "shared/base/error.h"

typedef struct {
    bool readable;
    Error problem; /* unless it is */

    Phrase mode;
    double duration_s;
    bool is_cut;
    uint32_t people, bots;
    char players[4 * NAME_SIZE]; /* "Ada, Bo and 6 bots" */
    char outcome[2 * NAME_SIZE]; /* of the last round that ended, or else how the last one stood */
} ReplaySummary;

/* It seeks a few times, which is too slow for a frame. Any thread may call it. */
ReplaySummary replay_summarise(const char *path);
