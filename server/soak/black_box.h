/* A recording in memory, from the last checkpoint, that is written only if something goes wrong. */
#pragma once

#include "server/record/tape.h"
#include "shared/platform/disk/files.h"

/* Zeroed is not recording. */
typedef struct {
    Tape *tape;
    LIST_OF(ReplayBlock) blocks;
} BlackBox;

/* Forgets what came before, and records from here. */
void black_box_checkpoint(BlackBox *box, Server *server);

/* Ends the recording, and writes it to a new file whose name starts with the stem. */
bool black_box_save(BlackBox *box, const FilePath *stem, FilePath *written, Error *error);

void black_box_free(BlackBox *box);
