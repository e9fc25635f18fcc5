#include "protocol/files/ship_folder.h"

#include <string.h>

#include "protocol/files/ship_file.h"
#include "shared/platform/disk/files.h"

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const FileEntry *)a)->path.text, ((const FileEntry *)b)->path.text);
}

/* Editors and other systems leave hidden files beside a ship's, such as ._falcon.json. */
static bool list_ship_files(const FilePath *folder, FileList *files, Error *error)
{
    if (!folder_exists(folder)) {
        return error_set(error, "%s: %s", folder->text,
                         file_exists(folder) ? "not a folder" : "no such folder");
    }
    folder_list(folder, SHIP_EXTENSION, files);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < files->count; i++) {
        const FilePath *path = &files->items[i].path;
        if (path_file_name(path)[0] != '.' && file_is_regular(path)) {
            files->items[kept++] = files->items[i];
        }
    }
    files->count = kept;
    if (kept == 0) {
        return error_set(error, "%s: no ship file (*" SHIP_EXTENSION ") can be read there",
                         folder->text);
    }
    qsort(files->items, kept, sizeof *files->items, compare_names);
    return kept <= SHIP_FOLDER_MOST_FILES || error_set(error, "%s: %u ship files; the limit is %d",
                                                       folder->text, kept, SHIP_FOLDER_MOST_FILES);
}

bool ship_folder_load(const char *path, const Rules *rules, ShipFolder *folder, Error *error)
{
    const FilePath folder_path = path_format("%s", path);
    FileList files = {0};
    const bool is_code = ship_source_is_code(path);
    bool good = is_code || list_ship_files(&folder_path, &files, error);
    const uint32_t count = is_code ? 1 : files.count;
    Design *designs = good ? memory_allocate(count, sizeof *designs) : NULL;
    for (uint32_t i = 0; good && i < count; i++) {
        good = ship_file_load_for(is_code ? path : files.items[i].path.text, rules, &designs[i],
                                  error);
    }
    if (good) {
        *folder = (ShipFolder){designs, count};
    } else {
        free(designs);
    }
    free(files.items);
    return good;
}
