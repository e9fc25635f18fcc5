/* Compresses and writes one replay file on a thread of its own, so that no tick waits for a disk.
 */
#pragma once

#include <stdio.h>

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

/* Called on the writer's thread, for a file whose making and upkeep must not hold up the caller. */
typedef struct {
    FILE *(*open)(void *context, Error *error);
    void (*tend)(void *context, uint64_t bytes, bool closed); /* after each write, and at the end */
    void *context;
} WriterHooks;

Writer *writer_create_with(const WriterHooks *hooks);

/* A BlockSink, whose context is the writer. The end block closes the file. */
void writer_put(void *context, ReplayBlock block);

WriterStatus writer_status(Writer *writer);

/* After the end block: waits for the disk, and frees the writer. */
WriterStatus writer_finish(Writer *writer);
