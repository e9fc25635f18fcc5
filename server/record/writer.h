/* Compresses and writes one replay file on a thread of its own, so that no tick waits for a disk.
 */
#pragma once

#include "protocol/replay/block.h"
#include "shared/base/error.h"

typedef struct Writer Writer;

typedef struct {
    uint64_t bytes; /* written so far */
    bool done;      /* closed, after the end block or a failure */
    bool failed;
    Error failure;
} WriterStatus;

/* NULL if the file cannot be made, or is there already. */
Writer *writer_create(const char *path, Error *error);

/* A BlockSink, whose context is the writer. The end block closes the file. */
void writer_put(void *context, ReplayBlock block);

WriterStatus writer_status(Writer *writer);

/* After the end block: waits for the disk, and frees the writer. */
WriterStatus writer_finish(Writer *writer);
