#include "server/soak/black_box.h"

#include "server/record/writer.h"

static void keep_block(void *context, ReplayBlock block)
{
    BlackBox *box = context;
    LIST_APPEND(box->blocks, block);
}

static void stop(BlackBox *box)
{
    if (box->tape != NULL) {
        tape_finish(box->tape);
    }
    box->tape = NULL;
}

void black_box_free(BlackBox *box)
{
    stop(box);
    for (uint32_t i = 0; i < box->blocks.count; i++) {
        msgpack_sbuffer_destroy(&box->blocks.items[i].records);
    }
    free(box->blocks.items);
    *box = (BlackBox){0};
}

void black_box_checkpoint(BlackBox *box, Server *server)
{
    black_box_free(box);
    box->tape = tape_start(server, 0, keep_block, box);
}

bool black_box_save(BlackBox *box, const FilePath *stem, FilePath *written, Error *error)
{
    stop(box);
    const FilePath path = path_unused(stem, REPLAY_EXTENSION);
    Writer *writer = writer_create(path.text, error);
    if (writer == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < box->blocks.count; i++) {
        writer_put(writer, box->blocks.items[i]);
    }
    box->blocks.count = 0;
    const WriterStatus status = writer_finish(writer);
    *written = status.failed ? (FilePath){""} : path;
    return !status.failed || error_set(error, "%s: %s", path.text, status.failure.message);
}
