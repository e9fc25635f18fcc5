#include "server/record/writer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/platform/disk/files.h"

enum {
    MAX_WAITING_BLOCKS = 600 /* over three minutes of play */
};

typedef LIST_OF(ReplayBlock) BlockList;

struct Writer {
    FILE *file;
    WriterHooks hooks; /* zeroed if it was given an open file */
    uv_thread_t thread;
    uv_mutex_t lock; /* over what follows */
    uv_cond_t work;
    BlockList waiting;
    WriterStatus status;
};

static void free_blocks(BlockList *blocks)
{
    for (uint32_t i = 0; i < blocks->count; i++) {
        msgpack_sbuffer_destroy(&blocks->items[i].records);
    }
    free(blocks->items);
}

static void note_failure(Writer *writer, const char *cause)
{
    if (!writer->status.failed) {
        writer->status.failed = true;
        error_set(&writer->status.failure, "%s", cause);
    }
}

/* Returns an errno, or 0. */
static int write_blocks(FILE *file, const BlockList *blocks, ZSTD_CCtx *compressor, size_t *size)
{
    msgpack_sbuffer bytes = {0};
    for (uint32_t i = 0; i < blocks->count; i++) {
        if (blocks->items[i].kind == BLOCK_HEADER) {
            msgpack_sbuffer_write(&bytes, (const char *)REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
        }
        block_pack(&blocks->items[i], compressor, &bytes);
    }
    *size = bytes.size;
    const int failure =
        fwrite(bytes.data, bytes.size, 1, file) == 1 && fflush(file) == 0 ? 0 : errno;
    msgpack_sbuffer_destroy(&bytes);
    return failure;
}

static void tend(const Writer *writer, bool closed)
{
    if (writer->hooks.tend != NULL) { /* only this thread changes the count of bytes */
        writer->hooks.tend(writer->hooks.context, writer->status.bytes, closed);
    }
}

static void write_until_the_end(Writer *writer)
{
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    uv_mutex_lock(&writer->lock);
    for (bool ended = false; !ended && !writer->status.failed;) {
        if (writer->waiting.count == 0) {
            uv_cond_wait(&writer->work, &writer->lock);
            continue;
        }
        BlockList blocks = writer->waiting;
        writer->waiting = (BlockList){0};
        uv_mutex_unlock(&writer->lock);

        size_t size = 0;
        const int failure = write_blocks(writer->file, &blocks, compressor, &size);
        ended = blocks.items[blocks.count - 1].kind == BLOCK_END;
        free_blocks(&blocks);

        uv_mutex_lock(&writer->lock);
        if (failure != 0) {
            note_failure(writer, strerror(failure));
        } else {
            writer->status.bytes += size;
        }
        uv_mutex_unlock(&writer->lock);
        tend(writer, false);
        uv_mutex_lock(&writer->lock);
    }
    uv_mutex_unlock(&writer->lock);

    ZSTD_freeCCtx(compressor);
}

static void run(void *context)
{
    Writer *writer = context;
    Error error = {""};
    if (writer->file == NULL) {
        writer->file = writer->hooks.open(writer->hooks.context, &error);
    }
    bool good = writer->file != NULL;
    if (good) {
        write_until_the_end(writer);
        good = fclose(writer->file) == 0 || error_set(&error, "%s", strerror(errno));
        tend(writer, true);
    }
    uv_mutex_lock(&writer->lock);
    if (!good) {
        note_failure(writer, error.message);
    }
    writer->status.done = true;
    uv_mutex_unlock(&writer->lock);
}

static Writer *start(FILE *file, WriterHooks hooks)
{
    Writer *writer = memory_allocate(1, sizeof *writer);
    writer->file = file;
    writer->hooks = hooks;
    if (uv_mutex_init(&writer->lock) != 0 || uv_cond_init(&writer->work) != 0 ||
        uv_thread_create(&writer->thread, run, writer) != 0) {
        abort();
    }
    return writer;
}

Writer *writer_create(const char *path, Error *error)
{
    if (!path_check_name(path, error)) {
        error_prefix(error, "cannot record to %s", path);
        return NULL;
    }
    FILE *file = file_create(path);
    if (file == NULL) {
        error_set(error, "cannot record to %s: %s", path,
                  errno == EEXIST ? "it exists already, and is never overwritten"
                                  : strerror(errno));
        return NULL;
    }
    return start(file, (WriterHooks){0});
}

Writer *writer_create_with(const WriterHooks *hooks)
{
    return start(NULL, *hooks);
}

void writer_put(void *context, ReplayBlock block)
{
    Writer *writer = context;
    uv_mutex_lock(&writer->lock);
    if (writer->waiting.count == MAX_WAITING_BLOCKS) {
        note_failure(writer, "the disk does not keep up");
    }
    if (writer->status.failed) {
        msgpack_sbuffer_destroy(&block.records);
    } else {
        LIST_APPEND(writer->waiting, block);
    }
    uv_cond_signal(&writer->work);
    uv_mutex_unlock(&writer->lock);
}

WriterStatus writer_status(Writer *writer)
{
    uv_mutex_lock(&writer->lock);
    const WriterStatus status = writer->status;
    uv_mutex_unlock(&writer->lock);
    return status;
}

WriterStatus writer_finish(Writer *writer)
{
    uv_thread_join(&writer->thread);
    const WriterStatus status = writer->status;
    free_blocks(&writer->waiting);
    uv_cond_destroy(&writer->work);
    uv_mutex_destroy(&writer->lock);
    free(writer);
    return status;
}
