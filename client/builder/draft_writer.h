/* Writes drafts on a thread of its own, so that no frame waits for the disk. */
#pragma once

#include "shared/platform/disk/files.h"
#include "shared/ship/design.h"

typedef struct DraftWriter DraftWriter;

DraftWriter *draft_writer_create(void);

/* Finishes its work first. Accepts NULL. */
void draft_writer_destroy(DraftWriter *writer);

/* Has the file hold the design, or with NULL removes it. This replaces an order that has not been
 * begun, so wait before turning to another file. */
void draft_writer_put(DraftWriter *writer, const FilePath *file, const Design *design);

/* Until every order has been carried out. */
void draft_writer_wait(DraftWriter *writer);

/* Whether an order has ended since the last call. The error is the latest one's, and is empty if it
 * worked. */
bool draft_writer_take_outcome(DraftWriter *writer, Error *error);
