#include "client/storage/records.h"

#include <string.h>

#include "protocol/files/json_fields.h"
#include "protocol/files/json_file.h"
#include "shared/platform/disk/memory_stream.h"

#define RECORDS_FORMAT 1
#define MOST_BYTES (8 << 20) /* over twice what full records take */
#define POSE_NUMBERS 7
#define POSITION_STEPS 100.0 /* to a metre */
#define TURN_STEPS 1000.0    /* to a quaternion's unit */

FilePath records_file(const FilePath *data_folder)
{
    return path_format("%s/records.json", data_folder->text);
}

const BestResult *records_find(const Records *records, const RecordKey *key)
{
    for (uint32_t i = 0; i < records->count; i++) {
        const RecordKey *other = &records->items[i].key;
        if (strcmp(other->mode, key->mode) == 0 && strcmp(other->course, key->course) == 0 &&
            other->max_cost == key->max_cost) {
            return &records->items[i];
        }
    }
    return NULL;
}

/* The oldest of the result's kind, if there is no room for one more. */
static const BestResult *crowded_out(const Records *records, const BestResult *result)
{
    const BestResult *oldest = NULL;
    uint32_t count = 0;
    for (uint32_t i = records->count; i-- > 0;) {
        if ((records->items[i].time_ticks > 0) == (result->time_ticks > 0)) {
            oldest = &records->items[i];
            count++;
        }
    }
    return count >= MOST_RECORDS ? oldest : NULL;
}

static bool beats(const BestResult *result, const BestResult *best)
{
    return best->time_ticks > 0 ? result->time_ticks > 0 && result->time_ticks < best->time_ticks
                                : result->time_ticks == 0 && result->stage > best->stage;
}

bool records_offer(Records *records, const BestResult *result)
{
    const BestResult *best = records_find(records, &result->key);
    if (best != NULL && !beats(result, best)) {
        return false;
    }
    const BestResult *dropped = best != NULL ? best : crowded_out(records, result);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < records->count; i++) {
        if (&records->items[i] != dropped) {
            memmove(&records->items[kept++], &records->items[i], sizeof *dropped);
        }
    }
    records->count = kept;
    LIST_APPEND(*records, *result);
    return true;
}

static bool read_word(json_t *object, const char *key, char word[BRIEFING_WORD_SIZE], Error *error)
{
    const char *text = json_string_value(field_find(object, key));
    if (text == NULL || text[0] == '\0' || strlen(text) >= BRIEFING_WORD_SIZE) {
        return error_set(error, "%s: expected a text of 1 to %d bytes", key,
                         BRIEFING_WORD_SIZE - 1);
    }
    snprintf(word, BRIEFING_WORD_SIZE, "%s", text);
    return true;
}

static bool is_count(json_t *value, uint32_t *count)
{
    const double number = json_number_value(value);
    *count = (uint32_t)scalar_clamp(number, 0, UINT32_MAX);
    return json_is_number(value) && *count == number;
}

static bool read_count(json_t *object, const char *key, uint32_t *count, Error *error)
{
    json_t *value = field_find(object, key);
    return value == NULL || is_count(value, count) ||
           error_set(error, "%s: expected a whole number from 0 to %u", key, UINT32_MAX);
}

/* One that is absent is empty. */
static bool check_list(json_t *list, const char *key, uint32_t most, uint32_t *count, Error *error)
{
    if (list != NULL && (!json_is_array(list) || json_array_size(list) > most)) {
        return error_set(error, "%s: expected a list of at most %u", key, most);
    }
    *count = (uint32_t)json_array_size(list);
    return true;
}

static bool read_splits(json_t *object, BestResult *result, Error *error)
{
    json_t *splits = field_find(object, "split_ticks");
    bool good = check_list(splits, "split_ticks", MOST_SPLITS, &result->split_count, error);
    for (uint32_t i = 0; good && i < result->split_count; i++) {
        good = is_count(json_array_get(splits, i), &result->split_ticks[i]) ||
               error_set(error, "split %u: expected a whole number of ticks", i + 1);
    }
    return good;
}

static bool read_pose(json_t *list, GhostPose *pose, Error *error)
{
    double n[POSE_NUMBERS];
    if (!value_numbers(list, (NumberRange){-POSE_REACH, POSE_REACH}, n, POSE_NUMBERS, error)) {
        return false;
    }
    const Quat turn = {.x = n[3], .y = n[4], .z = n[5], .w = n[6]};
    if (fabs(quat_dot(turn, turn) - 1) > 0.1) {
        return error_set(error, "its last four numbers are no unit quaternion");
    }
    *pose = (GhostPose){vec3(n[0], n[1], n[2]), quat_normalize(turn)};
    return true;
}

static bool read_ghost(json_t *object, GhostTrack *ghost, Error *error)
{
    json_t *poses = field_find(object, "poses");
    bool good = read_count(object, "pose_ticks", &ghost->interval_ticks, error) &&
                check_list(poses, "poses", MOST_POSES, &ghost->count, error) &&
                (ghost->count == 0 || ghost->interval_ticks > 0 ||
                 error_set(error, "poses need a pose_ticks above 0"));
    for (uint32_t i = 0; good && i < ghost->count; i++) {
        good = read_pose(json_array_get(poses, i), &ghost->poses[i], error) ||
               error_prefix(error, "pose %u", i + 1);
    }
    return good;
}

static bool read_result(json_t *object, BestResult *result, Error *error)
{
    *result = (BestResult){0};
    return fields_check(object, "mode, course, max_cost, stage",
                        "time_ticks, split_ticks, pose_ticks, poses", error) &&
           read_word(object, "mode", result->key.mode, error) &&
           read_word(object, "course", result->key.course, error) &&
           read_count(object, "max_cost", &result->key.max_cost, error) &&
           read_count(object, "stage", &result->stage, error) &&
           read_count(object, "time_ticks", &result->time_ticks, error) &&
           read_splits(object, result, error) && read_ghost(object, &result->ghost, error);
}

static bool read_records(json_t *root, Records *records, Error *error)
{
    uint32_t count = 0;
    bool good = field_format(root, RECORDS_FORMAT, error) &&
                fields_check(root, "format, records", "", error) &&
                check_list(field_find(root, "records"), "records", 2 * MOST_RECORDS, &count, error);
    BestResult result;
    for (uint32_t i = 0; good && i < count; i++) {
        good = read_result(json_array_get(field_find(root, "records"), i), &result, error) ||
               error_prefix(error, "record %u", i + 1);
        if (good) {
            records_offer(records, &result);
        }
    }
    return good;
}

bool records_load(Records *records, const FilePath *file, Error *error)
{
    *records = (Records){0};
    if (!file_exists(file)) {
        return true;
    }
    json_t *root = json_file_load(file->text, MOST_BYTES, error);
    const bool good = root != NULL && read_records(root, records, error);
    json_decref(root);
    records->count = good ? records->count : 0;
    return good || error_prefix(error, "%s", file->text);
}

static double rounded(double number, double steps)
{
    return scalar_round(scalar_clamp(number, -POSE_REACH, POSE_REACH) * steps) / steps;
}

static json_t *pose_to_json(GhostPose pose)
{
    const Vec3 at = pose.position;
    const Quat turn = pose.orientation;
    return json_pack("[fffffff]", rounded(at.x, POSITION_STEPS), rounded(at.y, POSITION_STEPS),
                     rounded(at.z, POSITION_STEPS), rounded(turn.x, TURN_STEPS),
                     rounded(turn.y, TURN_STEPS), rounded(turn.z, TURN_STEPS),
                     rounded(turn.w, TURN_STEPS));
}

static void add_run(json_t *object, const BestResult *result)
{
    json_t *splits = json_array();
    json_t *poses = json_array();
    for (uint32_t i = 0; i < result->split_count; i++) {
        json_array_append_new(splits, json_integer(result->split_ticks[i]));
    }
    for (uint32_t i = 0; i < result->ghost.count; i++) {
        json_array_append_new(poses, pose_to_json(result->ghost.poses[i]));
    }
    json_object_set_new(object, "time_ticks", json_integer(result->time_ticks));
    json_object_set_new(object, "split_ticks", splits);
    json_object_set_new(object, "pose_ticks", json_integer(result->ghost.interval_ticks));
    json_object_set_new(object, "poses", poses);
}

/* Only if it reads back, since one bad record would lock the player out of all the others. */
static bool print_result(const BestResult *result, FILE *out, Error *error)
{
    json_t *object =
        json_pack("{sssssIsI}", "mode", result->key.mode, "course", result->key.course, "max_cost",
                  (json_int_t)result->key.max_cost, "stage", (json_int_t)result->stage);
    if (result->time_ticks > 0) {
        add_run(object, result);
    }
    BestResult trial;
    const bool good = read_result(object, &trial, error);
    if (good) {
        json_dumpf(object, out, JSON_COMPACT | JSON_REAL_PRECISION(9));
    }
    json_decref(object);
    return good || error_prefix(error, "a record cannot be written");
}

static bool write_records(const Records *records, const FilePath *file, Error *error)
{
    MemoryStream stream;
    FILE *out = memory_stream_open(&stream);
    bool good = true;
    fprintf(out, "{\"format\": %d, \"records\": [", RECORDS_FORMAT);
    for (uint32_t i = 0; good && i < records->count; i++) {
        fputs(i > 0 ? ",\n  " : "\n  ", out);
        good = print_result(&records->items[i], out, error);
    }
    fputs("\n]}\n", out);
    memory_stream_close(&stream);
    good = good && file_write(file, stream.text, stream.size, error);
    free(stream.text);
    return good;
}

bool records_save(const Records *fresh, const FilePath *file, Error *error)
{
    const FilePath folder = path_parent(file);
    FileLock lock;
    if (!folder_create(&folder, error) || !file_lock(file, &lock, error)) {
        return false;
    }
    Records all;
    const bool loaded = records_load(&all, file, error);
    for (uint32_t i = 0; i < fresh->count; i++) {
        records_offer(&all, &fresh->items[i]);
    }
    const bool saved = loaded && write_records(&all, file, error);
    file_unlock(lock);
    free(all.items);
    return saved;
}
