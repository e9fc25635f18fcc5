#include "server/record/round_files.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#define ROUND_ENDING ".round" REPLAY_EXTENSION
#define BOTS_ENDING ".bots" ROUND_ENDING

FilePath round_files_stem(const FilePath *folder)
{
    const time_t now = time(NULL);
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", gmtime_r(&now, &calendar));
    return path_format("%s/%s", folder->text, stamp);
}

static bool is_of_bots(const FilePath *path)
{
    return strstr(path_file_name(path), BOTS_ENDING) != NULL;
}

/* People's before bots', and then the newest first. */
static int dearest_first(const void *left, const void *right)
{
    const FilePath *a = &((const FileEntry *)left)->path;
    const FilePath *b = &((const FileEntry *)right)->path;
    return is_of_bots(a) != is_of_bots(b) ? is_of_bots(a) - is_of_bots(b)
                                          : strcmp(b->text, a->text);
}

/* Keeps the dearest rounds that fit beside the running one, which may be NULL, and returns their
 * bytes. A running round of bots takes room only from its own kind. */
static uint64_t make_room(const RoundFolder *folder, const FilePath *running,
                          uint64_t running_bytes, Error *trouble)
{
    FileList files = {0};
    folder_list(&folder->path, ROUND_ENDING, &files);
    if (files.count > 1) {
        qsort(files.items, files.count, sizeof(FileEntry), dearest_first);
    }
    uint64_t kept = 0;
    bool full = false;
    for (uint32_t i = 0; i < files.count; i++) {
        const FileEntry *file = &files.items[i];
        /* The list also has endings in capitals, which only a person would have given. */
        const bool is_renamed = strstr(path_file_name(&file->path), ROUND_ENDING) == NULL;
        if (is_renamed || (running != NULL && strcmp(file->path.text, running->text) == 0)) {
            continue;
        }
        const bool yields = running != NULL && (!is_of_bots(running) || is_of_bots(&file->path));
        full |= (yields ? running_bytes : 0) + kept + file->size > folder->limit_bytes;
        if (full) {
            file_remove(&file->path, trouble);
        } else {
            kept += file->size;
        }
    }
    free(files.items);
    return kept;
}

bool round_files_prune(const RoundFolder *folder, Error *error)
{
    *error = (Error){""};
    make_room(folder, NULL, 0, error);
    return error->message[0] == '\0';
}

static FILE *open_round(void *context, Error *error)
{
    RoundFile *file = context;
    file->named_for_people = file->has_people;
    FILE *created = file_create_unused(
        &file->stem, file->named_for_people ? ROUND_ENDING : BOTS_ENDING, &file->path, error);
    if (created != NULL) {
        file->first_path = file->path;
        file->opened = true;
        file->other_bytes = make_room(&file->folder, &file->path, 0, &file->trouble);
    }
    return created;
}

static void rename_for_people(RoundFile *file)
{
    file->named_for_people = true;
    FilePath path;
    FILE *placeholder = file_create_unused(&file->stem, ROUND_ENDING, &path, &file->trouble);
    if (placeholder != NULL && fclose(placeholder) == 0 &&
        file_rename(&file->path, &path, &file->trouble)) {
        file->path = path;
    }
}

static void tend_round(void *context, uint64_t bytes, bool closed)
{
    RoundFile *file = context;
    const uint64_t limit = file->folder.limit_bytes;
    if (file->has_people && !file->named_for_people) {
        rename_for_people(file);
    }
    if (file->other_bytes + bytes > limit) {
        file->other_bytes = make_room(&file->folder, &file->path, bytes, &file->trouble);
    }
    file->crowded = !file->named_for_people && file->other_bytes + bytes > limit;
    if (closed && file->crowded) {
        file_remove(&file->path, &file->trouble);
    }
}

Writer *round_file_start(RoundFile *file, const RoundFolder *folder, bool has_people)
{
    *file = (RoundFile){.folder = *folder};
    file->stem = round_files_stem(&folder->path);
    file->has_people = has_people;
    return writer_create_with(&(WriterHooks){open_round, tend_round, file});
}
