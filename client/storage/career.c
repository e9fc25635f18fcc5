#include "client/storage/career.h"

#include <string.h>

#include "protocol/files/json_fields.h"
#include "protocol/files/json_file.h"

#define CAREER_FORMAT 1
#define MOST_BYTES (64 << 10)

static const char *const TOTAL_KEYS[CAREER_TOTAL_COUNT] = {
    "rounds", "wins", "honours", "kills", "deaths", "assists", "damage", "parts", "shots", "hits"};
static const char *const BEST_KEYS[CAREER_BEST_COUNT] = {
    "kills", "streak", "assists", "damage", "accuracy_percent", "longest_hit"};

void career_add(Career *career, const Career *more)
{
    for (CareerTotal total = 0; total < CAREER_TOTAL_COUNT; total++) {
        career->totals[total] = (uint32_t)scalar_min(
            (double)career->totals[total] + more->totals[total], MOST_CAREER_FIGURE);
    }
    for (CareerBest best = 0; best < CAREER_BEST_COUNT; best++) {
        career->bests[best] =
            (uint32_t)scalar_clamp(more->bests[best], career->bests[best], MOST_CAREER_FIGURE);
    }
}

bool career_is_empty(const Career *career)
{
    return memcmp(career, &(Career){0}, sizeof *career) == 0;
}

FilePath career_file(const FilePath *data_folder)
{
    return path_format("%s/career.json", data_folder->text);
}

/* One that is absent is 0. */
static bool read_figures(json_t *root, const char *group, const char *const *keys, int count,
                         uint32_t *figures, Error *error)
{
    json_t *object = field_find(root, group);
    if (!json_is_object(object)) {
        return error_set(error, "%s: expected an object", group);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value) {
        const int index = name_index(key, keys, count);
        int figure = 0;
        if (index < 0) {
            return error_set(error, "%s: \"%s\" is no figure that this version keeps", group, key);
        }
        if (!field_whole_number(object, key, (NumberRange){0, MOST_CAREER_FIGURE}, &figure,
                                error)) {
            return error_prefix(error, "%s", group);
        }
        figures[index] = (uint32_t)figure;
    }
    return true;
}

bool career_load(Career *career, const FilePath *file, Error *error)
{
    *career = (Career){0};
    if (!file_exists(file)) {
        return true;
    }
    json_t *root = json_file_load(file->text, MOST_BYTES, error);
    Career read = {0};
    const bool good =
        root != NULL && field_format(root, CAREER_FORMAT, error) &&
        fields_check(root, "format, totals, bests", "", error) &&
        read_figures(root, "totals", TOTAL_KEYS, CAREER_TOTAL_COUNT, read.totals, error) &&
        read_figures(root, "bests", BEST_KEYS, CAREER_BEST_COUNT, read.bests, error);
    json_decref(root);
    if (!good) {
        return error_prefix(error, "%s", file->text);
    }
    *career = read;
    return true;
}

static json_t *figures_to_json(const char *const *keys, int count, const uint32_t *figures)
{
    json_t *object = json_object();
    for (int i = 0; i < count; i++) {
        json_object_set_new(object, keys[i], json_integer(figures[i]));
    }
    return object;
}

static bool write_career(const Career *career, const FilePath *file, Error *error)
{
    json_t *root = json_pack("{si so so}", "format", CAREER_FORMAT, "totals",
                             figures_to_json(TOTAL_KEYS, CAREER_TOTAL_COUNT, career->totals),
                             "bests", figures_to_json(BEST_KEYS, CAREER_BEST_COUNT, career->bests));
    char text[2048]; /* over three times what the longest figures take */
    size_t size = json_dumpb(root, text, sizeof text - 1, JSON_INDENT(2));
    json_decref(root);
    text[size++] = '\n';
    return file_write(file, text, size, error);
}

bool career_save(const Career *more, const FilePath *file, Error *error)
{
    const FilePath folder = path_parent(file);
    FileLock lock;
    if (!folder_create(&folder, error) || !file_lock(file, &lock, error)) {
        return false;
    }
    Career all;
    const bool loaded = career_load(&all, file, error);
    career_add(&all, more);
    const bool saved = loaded && write_career(&all, file, error);
    file_unlock(lock);
    return saved;
}
