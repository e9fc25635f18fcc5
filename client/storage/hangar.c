#include "client/storage/hangar.h"

#include <inttypes.h>
#include <uv.h>

#include "protocol/files/ship_file.h"
#include "shared/math/random.h"
#include "shared/ship/stock.h"

Hangar hangar_at(const FilePath *data_folder)
{
    return (Hangar){path_format("%s/ships", data_folder->text),
                    path_format("%s/drafts", data_folder->text)};
}

FilePath hangar_ship_path(const Hangar *hangar, const char *name)
{
    return path_format("%s/%s" SHIP_EXTENSION, hangar->ships.text, path_safe_stem(name).text);
}

static FilePath numbered_draft(const Hangar *hangar, uint64_t number)
{
    return path_format("%s/%016" PRIx64 SHIP_EXTENSION, hangar->drafts.text, number);
}

FilePath hangar_draft_path(const Hangar *hangar, const FilePath *file)
{
    const FilePath resolved = path_resolve(file->text);
    uint64_t hash = 0;
    for (const char *at = resolved.text; *at != '\0'; at++) {
        hash = random_scramble(hash ^ (unsigned char)*at);
    }
    return numbered_draft(hangar, hash);
}

FilePath hangar_fresh_draft_path(const Hangar *hangar)
{
    return numbered_draft(hangar, random_scramble(uv_hrtime()) ^ (uint64_t)uv_os_getpid());
}

FilePath hangar_draft_origin(const Hangar *hangar, const FilePath *draft)
{
    FilePath origin = {""};
    FileList saved = {0};
    folder_list(&hangar->ships, SHIP_EXTENSION, &saved);
    for (uint32_t i = 0; i < saved.count; i++) {
        const FilePath its_draft = hangar_draft_path(hangar, &saved.items[i].path);
        if (file_is_same(&its_draft, draft)) {
            origin = saved.items[i].path;
        }
    }
    free(saved.items);
    return origin;
}

static void add_berth(BerthList *list, BerthKind kind, const char *source)
{
    Berth berth = {.kind = kind, .source = path_format("%s", source)};
    berth.readable = ship_file_load(source, &berth.design, &berth.error);
    LIST_APPEND(*list, berth);
}

static int newest_first(const void *a, const void *b)
{
    const double difference =
        ((const FileEntry *)b)->modified_s - ((const FileEntry *)a)->modified_s;
    return (difference > 0) - (difference < 0);
}

static void add_folder(BerthList *list, BerthKind kind, const FilePath *folder)
{
    FileList files = {0};
    folder_list(folder, SHIP_EXTENSION, &files);
    if (kind == BERTH_DRAFT && files.count > 0) {
        qsort(files.items, files.count, sizeof(FileEntry), newest_first);
    }
    for (uint32_t i = 0; i < files.count; i++) {
        add_berth(list, kind, files.items[i].path.text);
    }
    free(files.items);
}

void hangar_list(const Hangar *hangar, BerthList *list)
{
    list->count = 0;
    add_folder(list, BERTH_DRAFT, &hangar->drafts);
    add_folder(list, BERTH_SAVED, &hangar->ships);
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        add_berth(list, BERTH_STOCK, STOCK_NAMES[stock]);
    }
}
