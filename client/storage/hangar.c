#include "client/storage/hangar.h"

#include <inttypes.h>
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

/* The limits may be NULL. */
static void add_berth(BerthList *list, Berth berth, const MatchLimits *limits)
{
    if (berth.stock != NO_STOCK) {
        stock_design(berth.stock, &berth.design);
    }
    berth.readable =
        berth.stock != NO_STOCK || ship_file_load(berth.source.text, &berth.design, &berth.error);
    berth.usable = berth.readable &&
                   (limits == NULL || match_limits_admit(limits, &berth.design, &berth.error));
    if (berth.usable) {
        berth.blocked_thrusters = count_blocked_thrusters(
            &berth.design, limits != NULL ? &limits->catalogue : &STANDARD_CATALOGUE);
    }
    LIST_APPEND(*list, berth);
}

static int newest_first(const void *a, const void *b)
{
    const double difference =
        ((const FileEntry *)b)->modified_s - ((const FileEntry *)a)->modified_s;
    return (difference > 0) - (difference < 0);
}

static void add_folder(BerthList *list, BerthKind kind, const FilePath *folder,
                       const MatchLimits *limits)
{
    FileList files = {0};
    folder_list(folder, SHIP_EXTENSION, &files);
    if (kind == BERTH_DRAFT && files.count > 0) {
        qsort(files.items, files.count, sizeof(FileEntry), newest_first);
    }
    for (uint32_t i = 0; i < files.count; i++) {
        add_berth(list, (Berth){kind, NO_STOCK, .source = files.items[i].path}, limits);
    }
    free(files.items);
}

static void add_all(BerthList *list, const Hangar *hangar, const MatchLimits *limits)
{
    add_folder(list, BERTH_DRAFT, &hangar->drafts, limits);
    add_folder(list, BERTH_SAVED, &hangar->ships, limits);
    for (int i = 0; i < STOCK_COUNT; i++) {
        const int stock = (CLASSIC_STOCK_COUNT + i) % STOCK_COUNT;
        add_berth(list,
                  (Berth){BERTH_STOCK, stock, .source = path_format("%s", STOCK_NAMES[stock])},
                  limits);
    }
}

void hangar_list(const Hangar *hangar, BerthList *list)
{
    list->count = 0;
    add_all(list, hangar, NULL);
}

void hangar_list_to_fly(const Hangar *hangar, const MatchLimits *limits, BerthList *list)
{
    list->count = 0;
    if (limits != NULL) {
        add_berth(list, (Berth){BERTH_ALL_ROUNDER, .stock = limits->all_rounder}, limits);
    } else {
        LIST_APPEND(*list, (Berth){BERTH_ALL_ROUNDER, NO_STOCK, .readable = true, .usable = true});
    }
    add_all(list, hangar, limits);
}

void hangar_list_fitting(const Hangar *hangar, const MatchLimits *limits, BerthList *list)
{
    hangar_list_to_fly(hangar, limits, list);
    uint32_t kept = 0;
    for (const Berth *berth = list->items; berth < list->items + list->count; berth++) {
        const bool repeated = berth->kind == BERTH_STOCK && berth->stock == limits->all_rounder;
        if (berth->usable && berth->kind != BERTH_DRAFT && !repeated) {
            list->items[kept++] = *berth;
        }
    }
    list->count = kept;
}
