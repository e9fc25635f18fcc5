#include "client/storage/exports.h"

#include <stb_image_write.h>
#include <string.h>
#include <time.h>

#include "protocol/replay/cut.h"
#include "shared/platform/loop/job.h"

struct Export {
    Job *job;
    bool (*encode)(const Export *task, msgpack_sbuffer *bytes, Error *error);
    FilePath stem;
    const char *ending;
    ExportNews news;

    Picture picture;
    FilePath source; /* of a cut */
    uint64_t start_tick, end_tick;
};

static void collect(void *context, void *bytes, int size)
{
    msgpack_sbuffer_write(context, bytes, (size_t)size);
}

static void write_png(const Picture *picture, msgpack_sbuffer *png)
{
    const int row_size = 3 * picture->width;
    stbi_write_png_to_func(collect, png, picture->width, picture->height, 3,
                           picture->pixels + (size_t)row_size * (size_t)(picture->height - 1),
                           -row_size);
}

bool picture_save(const Picture *picture, const FilePath *file, Error *error)
{
    msgpack_sbuffer png = {0};
    write_png(picture, &png);
    const bool written = file_write(file, png.data, png.size, error);
    msgpack_sbuffer_destroy(&png);
    return written;
}

static bool encode_picture(const Export *task, msgpack_sbuffer *bytes, Error *error)
{
    write_png(&task->picture, bytes);
    return bytes->size > 0 || error_set(error, "the picture could not be encoded");
}

static bool encode_cut(const Export *task, msgpack_sbuffer *bytes, Error *error)
{
    ReplayReader *reader = replay_open(task->source.text, error);
    const bool cut =
        reader != NULL && replay_cut(reader, task->start_tick, task->end_tick, bytes, error);
    if (reader != NULL) {
        replay_close(reader);
    }
    return cut || error_prefix(error, "%s", task->source.text);
}

/* An empty file claims the name, so that nothing half written is ever seen under it. */
static bool write_new(Export *task, const msgpack_sbuffer *bytes, Error *error)
{
    const FilePath folder = path_parent(&task->stem);
    FilePath *file = &task->news.file;
    if (!folder_create(&folder, error)) {
        return false;
    }
    FILE *claim = file_create_unused(&task->stem, task->ending, file, error);
    if (claim == NULL) {
        return error_prefix(error, "cannot write %s", file->text);
    }
    fclose(claim);
    const bool written = file_write(file, bytes->data, bytes->size, error);
    if (!written) {
        file_remove(file, &(Error){""});
    }
    return written;
}

static void make(void *context)
{
    Export *task = context;
    msgpack_sbuffer bytes = {0};
    Error *failure = &task->news.failure;
    task->news.saved = task->encode(task, &bytes, failure) && write_new(task, &bytes, failure);
    msgpack_sbuffer_destroy(&bytes);
    free(task->picture.pixels);
}

static bool start(Exports *exports, const Export *order, Error *error)
{
    for (Export **slot = exports->running; slot < exports->running + MOST_EXPORTS; slot++) {
        if (*slot == NULL) {
            *slot = memory_allocate(1, sizeof **slot);
            **slot = *order;
            (*slot)->job = job_start(make, *slot);
            return true;
        }
    }
    free(order->picture.pixels);
    return error_set(error, "%d files are still being written", MOST_EXPORTS);
}

bool exports_add_picture(Exports *exports, const FilePath *data_folder, Picture picture,
                         Error *error)
{
    const time_t now = time(NULL);
    struct tm calendar;
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &calendar));
    const Export order = {.encode = encode_picture,
                          .stem = path_format("%s/pictures/%s", data_folder->text, when),
                          .ending = ".png",
                          .picture = picture};
    return start(exports, &order, error);
}

/* It is named for its source, less the endings: one of those marks a round that may be pruned. */
bool exports_add_cut(Exports *exports, const FilePath *data_folder, const FilePath *source,
                     uint64_t start_tick, uint64_t end_tick, Error *error)
{
    const char *name = path_file_name(source);
    const Export order = {.encode = encode_cut,
                          .stem = path_format("%s/replays/%.*s_cut", data_folder->text,
                                              (int)strcspn(name, "."), name),
                          .ending = REPLAY_EXTENSION,
                          .source = *source,
                          .start_tick = start_tick,
                          .end_tick = end_tick};
    return start(exports, &order, error);
}

bool exports_are_busy(const Exports *exports)
{
    bool busy = false;
    for (int i = 0; i < MOST_EXPORTS; i++) {
        busy |= exports->running[i] != NULL;
    }
    return busy;
}

bool exports_next_news(Exports *exports, bool waits, ExportNews *news)
{
    for (Export **slot = exports->running; slot < exports->running + MOST_EXPORTS; slot++) {
        if (*slot != NULL && (waits || job_is_done((*slot)->job))) {
            job_finish((*slot)->job);
            *news = (*slot)->news;
            free(*slot);
            *slot = NULL;
            return true;
        }
    }
    return false;
}
