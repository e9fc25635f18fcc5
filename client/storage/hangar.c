#include "client/storage/hangar.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "protocol/files/ship_file.h"
#include "shared/math/random.h"
#include "shared/ship/airframe.h"

MatchLimits match_limits(const Catalogue *catalogue, uint32_t max_parts, uint32_t max_cost)
{
    return (MatchLimits){*catalogue, max_parts, max_cost,
                         stock_fleet(catalogue, max_parts, max_cost).stocks[0]};
}

bool match_limits_admit(const MatchLimits *limits, const Design *design, Error *error)
{
    return design_check_against(design, &limits->catalogue, error) &&
           design_check_limits(design, &limits->catalogue, limits->max_parts, limits->max_cost,
                               error);
}

const char *ship_class_name(const Design *design)
{
    const ShipClass fits = class_of_cost(design_cost(design, &STANDARD_CATALOGUE));
    return fits < CLASS_COUNT ? CLASS_NAMES[fits] : "oversize";
}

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

static uint32_t count_blocked_thrusters(const Design *design, const Catalogue *catalogue)
{
    Blueprint *blueprint = blueprint_create(design, catalogue);
    Airframe airframe = {0};
    airframe_build(&airframe, catalogue, blueprint, NULL, 1);
    blueprint_release(blueprint);
    uint32_t fitted = 0;
    for (uint32_t i = 0; i < airframe.blocks.count; i++) {
        fitted += airframe_figures(&airframe, airframe.blocks.items[i].part)->thrust > 0;
    }
    const uint32_t blocked = fitted - airframe.thrusters.count;
    airframe_free(&airframe);
    return blocked;
}

void berth_read(Berth *berth, const MatchLimits *limits)
{
    if (berth->stock != NO_STOCK) {
        stock_design(berth->stock, &berth->design);
    }
    berth->unread = false;
    berth->readable = berth->stock != NO_STOCK ||
                      ship_file_load(berth->source.text, &berth->design, &berth->error);
    berth->usable = berth->readable &&
                    (limits == NULL || match_limits_admit(limits, &berth->design, &berth->error));
    if (berth->usable) {
        berth->blocked_thrusters = count_blocked_thrusters(
            &berth->design, limits != NULL ? &limits->catalogue : &STANDARD_CATALOGUE);
    }
}

const char *berth_title(const Berth *berth)
{
    return berth->kind == BERTH_ALL_ROUNDER ? "All-rounder"
           : berth->readable                ? berth->design.name
                                            : path_file_name(&berth->source);
}

bool berth_is(const Berth *berth, const char *source)
{
    if (berth->kind == BERTH_ALL_ROUNDER || berth->kind == BERTH_STOCK) {
        return strcasecmp(berth->source.text, source) == 0;
    }
    /* The names are compared first, to spare the disk. */
    const FilePath path = path_format("%s", source);
    return strcasecmp(path_file_name(&path), path_file_name(&berth->source)) == 0 &&
           file_is_same(&path, &berth->source);
}

static int newest_first(const void *a, const void *b)
{
    const double difference =
        ((const FileEntry *)b)->modified_s - ((const FileEntry *)a)->modified_s;
    return (difference > 0) - (difference < 0);
}

/* Without the ending, so that "Dart" comes before "Dart 2". */
static int by_name(const void *a, const void *b)
{
    const char *first = ((const FileEntry *)a)->path.text;
    const char *second = ((const FileEntry *)b)->path.text;
    const size_t lengths[] = {strlen(first), strlen(second)};
    const size_t shorter = lengths[lengths[1] < lengths[0]] - strlen(SHIP_EXTENSION);
    const int order = strncasecmp(first, second, shorter);
    return order != 0 ? order : (lengths[0] > lengths[1]) - (lengths[0] < lengths[1]);
}

static FileList list_ships(const FilePath *folder, int (*order)(const void *, const void *))
{
    FileList files = {0};
    folder_list(folder, SHIP_EXTENSION, &files);
    if (files.count > 0) {
        qsort(files.items, files.count, sizeof(FileEntry), order);
    }
    return files;
}

bool hangar_newest_draft(const Hangar *hangar, FileEntry *draft)
{
    const FileList files = list_ships(&hangar->drafts, newest_first);
    if (files.count > 0) {
        *draft = files.items[0];
    }
    free(files.items);
    return files.count > 0;
}

FileList hangar_saved_files(const Hangar *hangar)
{
    return list_ships(&hangar->ships, by_name);
}

Berth berth_of_file(BerthKind kind, const FilePath *file)
{
    return (Berth){kind, NO_STOCK, *file, .unread = true};
}

/* Frees the files. */
static void add_files(BerthList *list, BerthKind kind, FileList files)
{
    for (uint32_t i = 0; i < files.count; i++) {
        LIST_APPEND(*list, berth_of_file(kind, &files.items[i].path));
    }
    free(files.items);
}

static void add_stock(BerthList *list)
{
    for (int i = 0; i < STOCK_COUNT; i++) {
        const int stock = (CLASSIC_STOCK_COUNT + i) % STOCK_COUNT;
        LIST_APPEND(*list, (Berth){BERTH_STOCK, stock, path_format("%s", STOCK_NAMES[stock]),
                                   .unread = true});
    }
}

static void add_all(BerthList *list, const Hangar *hangar)
{
    add_files(list, BERTH_DRAFT, list_ships(&hangar->drafts, newest_first));
    add_files(list, BERTH_SAVED, hangar_saved_files(hangar));
    add_stock(list);
}

static void lead_with_all_rounder(BerthList *list, const MatchLimits *limits)
{
    list->count = 0;
    LIST_APPEND(*list, (Berth){BERTH_ALL_ROUNDER, NO_STOCK, .readable = true, .usable = true});
    if (limits != NULL) {
        list->items[0].stock = limits->all_rounder;
        berth_read(&list->items[0], limits);
    }
}

void hangar_survey(const Hangar *hangar, BerthList *list)
{
    list->count = 0;
    add_all(list, hangar);
}

void hangar_survey_to_fly(const Hangar *hangar, const MatchLimits *limits, BerthList *list)
{
    lead_with_all_rounder(list, limits);
    add_all(list, hangar);
}

void stock_list_fitting(const MatchLimits *limits, BerthList *list)
{
    lead_with_all_rounder(list, limits);
    add_stock(list);
    uint32_t kept = 0;
    for (Berth *berth = list->items; berth < list->items + list->count; berth++) {
        const bool repeated = berth->kind == BERTH_STOCK && berth->stock == limits->all_rounder;
        berth_read(berth, limits);
        if (berth->usable && !repeated) {
            list->items[kept++] = *berth;
        }
    }
    list->count = kept;
}
