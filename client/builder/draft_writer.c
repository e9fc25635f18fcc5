#include "client/builder/draft_writer.h"

#include <assert.h>
#include <string.h>
#include <uv.h>

#include "protocol/files/ship_file.h"

typedef struct {
    FilePath file;
    Design design; /* with no parts, the file is to be removed */
} DraftOrder;

struct DraftWriter {
    uv_thread_t thread;
    uv_mutex_t lock; /* guards the rest, and is never held across a wait for the disk */
    uv_cond_t changed;
    DraftOrder next;
    Error outcome;
    bool has_next, busy, has_outcome, closing;
};

static Error carry_out(const DraftOrder *order)
{
    Error error;
    const FilePath folder = path_parent(&order->file);
    const bool done = order->design.part_count == 0
                          ? file_remove(&order->file, &error)
                          : folder_create(&folder, &error) &&
                                ship_file_save(&order->file, &order->design, &error);
    return done ? (Error){""} : error;
}

static void serve(void *context)
{
    DraftWriter *writer = context;
    uv_mutex_lock(&writer->lock);
    while (writer->has_next || !writer->closing) {
        if (!writer->has_next) {
            uv_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        const DraftOrder order = writer->next;
        writer->has_next = false;
        writer->busy = true;
        uv_mutex_unlock(&writer->lock);
        const Error outcome = carry_out(&order);
        uv_mutex_lock(&writer->lock);
        writer->busy = false;
        writer->outcome = outcome;
        writer->has_outcome = true;
        uv_cond_broadcast(&writer->changed);
    }
    uv_mutex_unlock(&writer->lock);
}

DraftWriter *draft_writer_create(void)
{
    DraftWriter *writer = memory_allocate(1, sizeof *writer);
    if (uv_mutex_init(&writer->lock) != 0 || uv_cond_init(&writer->changed) != 0 ||
        uv_thread_create(&writer->thread, serve, writer) != 0) {
        abort(); /* as for want of memory */
    }
    return writer;
}

void draft_writer_destroy(DraftWriter *writer)
{
    if (writer == NULL) {
        return;
    }
    uv_mutex_lock(&writer->lock);
    writer->closing = true;
    uv_cond_broadcast(&writer->changed);
    uv_mutex_unlock(&writer->lock);
    uv_thread_join(&writer->thread);
    uv_cond_destroy(&writer->changed);
    uv_mutex_destroy(&writer->lock);
    free(writer);
}

void draft_writer_put(DraftWriter *writer, const FilePath *file, const Design *design)
{
    uv_mutex_lock(&writer->lock);
    assert(!writer->has_next || strcmp(writer->next.file.text, file->text) == 0);
    writer->next.file = *file;
    writer->next.design = design != NULL ? *design : (Design){.part_count = 0};
    writer->has_next = true;
    uv_cond_broadcast(&writer->changed);
    uv_mutex_unlock(&writer->lock);
}

void draft_writer_wait(DraftWriter *writer)
{
    uv_mutex_lock(&writer->lock);
    while (writer->has_next || writer->busy) {
        uv_cond_wait(&writer->changed, &writer->lock);
    }
    uv_mutex_unlock(&writer->lock);
}

bool draft_writer_take_outcome(DraftWriter *writer, Error *error)
{
    uv_mutex_lock(&writer->lock);
    const bool had_outcome = writer->has_outcome;
    writer->has_outcome = false;
    *error = writer->outcome;
    uv_mutex_unlock(&writer->lock);
    return had_outcome;
}
