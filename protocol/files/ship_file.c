#include "protocol/files/ship_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "protocol/files/json_fields.h"
#include "protocol/files/json_file.h"
#include "protocol/files/ship_code.h"
#include "shared/base/memory.h"
#include "shared/platform/disk/files.h"
#include "shared/platform/disk/text_file.h"
#include "shared/ship/stock.h"

enum {
    SHIP_FORMAT = 1,
    MAX_FILE_BYTES = 4 << 20,
    LONGEST_NAME_TYPED = 32, /* a longer word that names nothing was meant as a code */
    PART_LINE_SIZE = 160,    /* room for the longest line that we write */
};

static bool read_cell(json_t *object, Cell *cell, Error *error)
{
    Vec3 at = VEC3_ZERO;
    if (!field_vec3(object, "at", (NumberRange){-CELL_LIMIT, CELL_LIMIT}, &at, error)) {
        return false;
    }
    *cell = (Cell){(int16_t)at.x, (int16_t)at.y, (int16_t)at.z};
    return (cell->x == at.x && cell->y == at.y && cell->z == at.z) ||
           error_set(error, "\"at\": cells have whole numbers, not [%g, %g, %g]", at.x, at.y, at.z);
}

static bool read_orientation(json_t *object, Orientation *orientation, Error *error)
{
    int forward = MINUS_Z;
    if (!field_choice(object, "forward", DIRECTION_NAMES, DIRECTION_COUNT, &forward, error)) {
        return false;
    }
    int up = (int)orientation_up(orientation_facing((Direction)forward));
    if (!field_choice(object, "up", DIRECTION_NAMES, DIRECTION_COUNT, &up, error)) {
        return false;
    }
    return orientation_from_axes((Direction)forward, (Direction)up, orientation) ||
           error_set(error, "\"up\" (%s) must be at right angles to \"forward\" (%s)",
                     DIRECTION_NAMES[up], DIRECTION_NAMES[forward]);
}

static bool read_type(json_t *object, int *type, Error *error)
{
    const char *names[PART_TYPE_COUNT];
    for (int i = 0; i < PART_TYPE_COUNT; i++) {
        names[i] = STANDARD_CATALOGUE.parts[i].name;
    }
    return field_choice(object, "type", names, PART_TYPE_COUNT, type, error);
}

static bool read_part(json_t *object, Part *part, Error *error)
{
    int type = 0;
    int group = 0;
    int paint = PAINT_TEAM;
    if (!fields_check(object, "type, at", "forward, up, group, paint", error) ||
        !read_type(object, &type, error) || !read_cell(object, &part->at, error) ||
        !read_orientation(object, &part->orientation, error) ||
        !field_whole_number(object, "group", (NumberRange){1, THRUSTER_GROUP_COUNT}, &group,
                            error) ||
        !field_choice(object, "paint", PAINT_NAMES, PAINT_COUNT, &paint, error)) {
        return false;
    }
    part->type = (uint8_t)type;
    part->group = (uint8_t)group;
    part->paint = (uint8_t)paint;
    return true;
}

static bool read_name(json_t *object, Design *design, Error *error)
{
    json_t *name = field_find(object, "name");
    if (name != NULL && !json_is_string(name)) {
        return error_set(error, "\"name\": expected text in quotes");
    }
    const char *text = name != NULL ? json_string_value(name) : "Unnamed";
    for (const char *next = text; *next != '\0'; next++) {
        if (iscntrl((unsigned char)*next)) {
            return error_set(error,
                             "\"name\": a line break or other control character is not allowed");
        }
    }
    return snprintf(design->name, sizeof design->name, "%s", text) < DESIGN_NAME_SIZE ||
           error_set(error, "\"name\": longer than the limit of %d bytes", DESIGN_NAME_SIZE - 1);
}

bool ship_from_json(json_t *object, Design *design, Error *error)
{
    if (!field_format(object, SHIP_FORMAT, error) ||
        !fields_check(object, "parts", "format, name", error) ||
        !read_name(object, design, error)) {
        return false;
    }
    json_t *parts = field_find(object, "parts");
    if (!json_is_array(parts)) {
        return error_set(error, "\"parts\": expected a list in [ ]");
    }
    if (json_array_size(parts) > DESIGN_MAX_PARTS) {
        return error_set(error, "%zu parts; the limit is %d", json_array_size(parts),
                         DESIGN_MAX_PARTS);
    }
    design->part_count = (uint16_t)json_array_size(parts);
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (!read_part(json_array_get(parts, i), &design->parts[i], error)) {
            return error_prefix(error, "part %d", i + 1);
        }
    }
    return design_check(design, error);
}

/* To version 0.1 the later ships' names were paths, which scripts may rely on. */
static int stock_named(const char *name)
{
    const int stock = name_index(name, STOCK_NAMES, STOCK_COUNT);
    const FilePath path = path_format("%s", name);
    return stock >= CLASSIC_STOCK_COUNT && file_exists(&path) && !folder_exists(&path) ? -1 : stock;
}

bool ship_source_is_code(const char *source)
{
    const FilePath path = path_format("%s", source);
    return ship_code_is_in(source, strlen(source)) && !file_exists(&path) &&
           !path_has_ending(source, SHIP_EXTENSION);
}

/* JSON comes first, because a ship's name may hold a code's mark. */
static ShipOrigin read_text(const char *text, size_t size, Design *design, Error *error)
{
    json_t *root = json_text_load(text, size, error);
    if (root == NULL && memchr(text, '{', size) == NULL && ship_code_is_in(text, size)) {
        return ship_code_read(text, size, design, error) ? SHIP_FROM_CODE : SHIP_REFUSED;
    }
    /* Read aside, so that a bad file leaves the caller's design as it was. */
    Design loaded = {0};
    const bool read = root != NULL && ship_from_json(root, &loaded, error);
    json_decref(root);
    if (read) {
        *design = loaded;
    }
    return read ? SHIP_FROM_FILE : SHIP_REFUSED;
}

static void explain_unread(const char *source, Error *error)
{
    const FilePath path = path_format("%s", source);
    const bool names_nothing = strpbrk(source, "./\\") == NULL && !file_exists(&path);
    if (names_nothing && strlen(source) > LONGEST_NAME_TYPED) {
        error_set(error,
                  "%.*s...: no such file; if it is a ship code it is damaged, for one begins "
                  "with " SHIP_CODE_MARK,
                  LONGEST_NAME_TYPED, source);
        return;
    }
    const Error cause = *error;
    error_set(error, "%s: %s%s", source, cause.message,
              names_nothing ? "; `dogfight-server ship --list` names the stock ships" : "");
}

ShipOrigin ship_file_open(const char *source, Design *design, Error *error)
{
    const int stock = stock_named(source);
    if (stock >= 0) {
        stock_design(stock, design);
        return SHIP_FROM_STOCK;
    }
    if (ship_source_is_code(source)) {
        return ship_code_read(source, strlen(source), design, error) ? SHIP_FROM_CODE
                                                                     : SHIP_REFUSED;
    }
    size_t size = 0;
    char *text = text_file_read(source, MAX_FILE_BYTES, &size, error);
    const ShipOrigin origin = text != NULL ? read_text(text, size, design, error) : SHIP_REFUSED;
    free(text);
    if (origin == SHIP_REFUSED) {
        explain_unread(source, error);
    }
    return origin;
}

bool ship_file_load(const char *source, Design *design, Error *error)
{
    return ship_file_open(source, design, error) != SHIP_REFUSED;
}

bool ship_file_load_for(const char *source, const Rules *rules, Design *design, Error *error)
{
    if (!ship_file_load(source, design, error)) {
        return false;
    }
    const Catalogue *catalogue = &rules->catalogue;
    return (design_check_against(design, catalogue, error) &&
            design_check_limits(design, catalogue, rules->max_parts, rules->max_cost, error)) ||
           error_prefix(error, "%s", ship_source_is_code(source) ? design->name : source);
}

/* Defaults are left out, as a person would leave them. */
static json_t *part_to_json(Part part)
{
    const Direction forward = orientation_forward(part.orientation);
    const bool usual_up = part.orientation == orientation_facing(forward);
    return json_pack("{s:s, s:[i,i,i], s:s*, s:s*, s:o*, s:s*}", "type",
                     STANDARD_CATALOGUE.parts[part.type].name, "at", part.at.x, part.at.y,
                     part.at.z, "forward", forward != MINUS_Z ? DIRECTION_NAMES[forward] : NULL,
                     "up", !usual_up ? DIRECTION_NAMES[orientation_up(part.orientation)] : NULL,
                     "group", part.group != 0 ? json_integer(part.group) : NULL, "paint",
                     part.paint != PAINT_TEAM ? PAINT_NAMES[part.paint] : NULL);
}

/* Takes the value's reference. Returns the new end of the text. */
static char *append_json(char *end, size_t room, json_t *value)
{
    end += json_dumpb(value, end, room, JSON_ENCODE_ANY);
    json_decref(value);
    return end;
}

char *ship_file_text(const Design *design)
{
    const size_t name_room = 6 * DESIGN_NAME_SIZE; /* \u0001 is the longest escape */
    char *text = memory_allocate(name_room + (design->part_count + 1U) * PART_LINE_SIZE, 1);
    char *end = text + sprintf(text, "{\"format\": %d, \"name\": ", SHIP_FORMAT);
    json_t *name = json_string(design->name);
    end = append_json(end, name_room, name != NULL ? name : json_string("Unnamed"));
    end += sprintf(end, ", \"parts\": [");
    for (uint16_t i = 0; i < design->part_count; i++) {
        end += sprintf(end, "%s\n  ", i > 0 ? "," : "");
        end = append_json(end, PART_LINE_SIZE, part_to_json(design->parts[i]));
    }
    sprintf(end, "\n]}\n");
    return text;
}

bool ship_file_save(const FilePath *path, const Design *design, Error *error)
{
    char *text = ship_file_text(design);
    const bool written = file_write(path, text, strlen(text), error);
    free(text);
    return written;
}
