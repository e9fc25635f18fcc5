/* Size, for n parts that touch. Their cells are found by a flood that spends one bit on each cell
 * that it probes: the n that are full, and at most 4n + 2 empty ones beside them. Their order costs
 * about log2(n!) bits, and their fields at most 4 + 5 + 4 + 4 each. With n = 85 that is 28 bits a
 * part, or 410 letters, whatever the shape. */
#include "protocol/files/ship_packing.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/utf8.h"
#include "shared/ship/cell_index.h"

/* A code's number for each is its place here, whatever becomes of the enums. Add at the end. */
// clang-format off
static const uint8_t TYPES[] = {
    PART_CORE, PART_HULL, PART_ARMOUR, PART_TANK, PART_THRUSTER, PART_GUN, PART_WEDGE,
    PART_SMALL_THRUSTER, PART_LARGE_THRUSTER, PART_CANNON, PART_LAUNCHER, PART_POINT_DEFENCE,
    PART_CORNER, PART_INNER_CORNER, PART_FRAME,
};
// clang-format on
static const uint8_t PAINTS[] = {PAINT_TEAM, PAINT_WHITE,  PAINT_GREY,   PAINT_BLACK,
                                 PAINT_RED,  PAINT_ORANGE, PAINT_YELLOW, PAINT_GREEN,
                                 PAINT_BLUE, PAINT_PURPLE};
static const uint8_t DIRECTIONS[] = {PLUS_X, MINUS_X, PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z};

enum {
    MOST_NAME_BYTES = 127,
    MOST_PARTS = 1024,
    MOST_COORDINATE = 1024,
    NUMBER_COUNT = 256, /* that a field can have */
};

_Static_assert(sizeof TYPES == PART_TYPE_COUNT, "a new part type goes at the end of TYPES");
_Static_assert(sizeof PAINTS == PAINT_COUNT, "a new paint goes at the end of PAINTS");
_Static_assert(MOST_NAME_BYTES + 1 == DESIGN_NAME_SIZE && (int)MOST_PARTS == DESIGN_MAX_PARTS &&
                   (int)MOST_COORDINATE == CELL_LIMIT,
               "other limits need a new version of the code");

typedef enum {
    FIELD_TYPE,
    FIELD_TURN, /* 6 * forward + up */
    FIELD_GROUP,
    FIELD_PAINT,
    FIELD_COUNT
} PartField;

/* A design in the code's own numbers. Of its parts, only the cells are used. */
typedef struct {
    Design design;
    uint8_t fields[FIELD_COUNT][MOST_PARTS];
} NumberedDesign;

static void code_name(BitStream *stream, char name[DESIGN_NAME_SIZE])
{
    const uint32_t length = bits_index(stream, (uint32_t)strlen(name), MOST_NAME_BYTES + 1);
    for (uint32_t i = 0; i < length; i++) {
        name[i] = (char)bits_fixed(stream, (uint8_t)name[i], 8);
    }
}

/* The search that finds the parts' cells, breadth first from a seed in each cluster. */
typedef struct {
    BitStream *stream;
    Part *parts;
    CellIndex all; /* the writer's answers; a reader's is empty */
    CellIndex found;
    uint16_t queue[MOST_PARTS]; /* those found, in that order */
    uint16_t found_count;
    bool searched[MOST_PARTS];    /* its neighbours have been probed */
    uint16_t missing[MOST_PARTS]; /* those not yet found, in the design's order */
    uint16_t missing_count;
} ShapeFlood;

/* Says which of the missing parts a full cell holds. */
static void flood_find(ShapeFlood *flood, Cell cell)
{
    const uint16_t known = cell_index_find(&flood->all, cell);
    uint32_t rank = 0;
    while (rank < flood->missing_count && flood->missing[rank] != known) {
        rank++;
    }
    flood->stream->failed |= flood->missing_count == 0;
    rank = bits_index(flood->stream, rank, flood->missing_count);
    if (flood->stream->failed) {
        return;
    }
    const uint16_t part = flood->missing[rank];
    flood->missing_count--;
    memmove(&flood->missing[rank], &flood->missing[rank + 1],
            (flood->missing_count - rank) * sizeof part);
    flood->parts[part].at = cell;
    flood->queue[flood->found_count++] = part;
    cell_index_add(&flood->found, part);
}

static bool flood_has_probed(const ShapeFlood *flood, Cell cell)
{
    bool probed = cell_index_find(&flood->found, cell) != NO_PART;
    for (Direction direction = 0; direction < DIRECTION_COUNT && !probed; direction++) {
        const uint16_t beside = cell_index_find(&flood->found, cell_neighbour(cell, direction));
        probed = beside != NO_PART && flood->searched[beside];
    }
    return probed;
}

static void flood_search(ShapeFlood *flood, uint16_t part)
{
    for (size_t i = 0; i < sizeof DIRECTIONS; i++) {
        const Cell cell = cell_neighbour(flood->parts[part].at, DIRECTIONS[i]);
        if (!flood_has_probed(flood, cell) &&
            bits_flag(flood->stream, cell_index_find(&flood->all, cell) != NO_PART)) {
            flood_find(flood, cell);
        }
    }
    flood->searched[part] = true;
}

static int16_t code_coordinate(BitStream *stream, int16_t value, int16_t last)
{
    const int32_t coded = last + bits_signed(stream, value - last, 2, 2 * MOST_COORDINATE);
    stream->failed |= abs(coded) > MOST_COORDINATE;
    return (int16_t)coded;
}

static void code_cells(BitStream *stream, Design *design)
{
    ShapeFlood flood = {stream, design->parts, .all.parts = design->parts,
                        .found.parts = design->parts, .missing_count = design->part_count};
    for (uint16_t i = 0; i < design->part_count; i++) {
        flood.missing[i] = i;
        if (!bits_reading(stream)) {
            cell_index_add(&flood.all, i);
        }
    }
    Cell seed = {0};
    for (uint16_t next = 0; next < design->part_count && !stream->failed;) {
        if (next < flood.found_count) {
            flood_search(&flood, flood.queue[next++]);
            continue;
        }
        const Cell first = design->parts[flood.missing[0]].at;
        seed.x = code_coordinate(stream, first.x, seed.x);
        seed.y = code_coordinate(stream, first.y, seed.y);
        seed.z = code_coordinate(stream, first.z, seed.z);
        flood_find(&flood, seed);
    }
}

static uint32_t place_in(const uint8_t *table, size_t size, unsigned value)
{
    const uint8_t *found = memchr(table, (int)value, size);
    return found != NULL ? (uint32_t)(found - table) : 0;
}

/* The numbers that are in use, rising, and then each part's place among them. So a field costs as
 * many bits as the ship has need of, and a later part type leaves older codes as they are. */
static void code_field(BitStream *stream, uint8_t *numbers, uint16_t part_count)
{
    uint8_t palette[NUMBER_COUNT] = {0};
    uint32_t count = 0;
    for (int number = 0; number < NUMBER_COUNT; number++) {
        palette[count] = (uint8_t)number;
        count += memchr(numbers, number, part_count) != NULL;
    }
    count = 1 + bits_number(stream, count - 1, 0, NUMBER_COUNT - 1);
    for (uint32_t i = 0, least = 0; i < count; least = palette[i++] + 1U) {
        const uint32_t number = least + bits_number(stream, palette[i] - least, 0, NUMBER_COUNT);
        stream->failed |= number >= NUMBER_COUNT;
        palette[i] = (uint8_t)number;
    }
    for (uint16_t i = 0; i < part_count; i++) {
        numbers[i] = palette[bits_index(stream, place_in(palette, count, numbers[i]), count)];
    }
}

static void code_design(BitStream *stream, NumberedDesign *numbered)
{
    Design *design = &numbered->design;
    code_name(stream, design->name);
    design->part_count = (uint16_t)(1 + bits_index(stream, design->part_count - 1U, MOST_PARTS));
    code_cells(stream, design);
    for (PartField field = 0; field < FIELD_COUNT; field++) {
        code_field(stream, numbered->fields[field], design->part_count);
    }
}

void ship_pack(BitStream *writer, const Design *design)
{
    assert(design->part_count >= 1 && design->part_count <= MOST_PARTS);
    NumberedDesign numbered = {.design = *design};
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        const uint32_t forward =
            place_in(DIRECTIONS, sizeof DIRECTIONS, orientation_forward(part.orientation));
        const uint32_t up =
            place_in(DIRECTIONS, sizeof DIRECTIONS, orientation_up(part.orientation));
        numbered.fields[FIELD_TYPE][i] = (uint8_t)place_in(TYPES, sizeof TYPES, part.type);
        numbered.fields[FIELD_TURN][i] = (uint8_t)(forward * sizeof DIRECTIONS + up);
        numbered.fields[FIELD_GROUP][i] = part.group;
        numbered.fields[FIELD_PAINT][i] = (uint8_t)place_in(PAINTS, sizeof PAINTS, part.paint);
    }
    code_design(writer, &numbered);
}

/* As a ship file's must be, so that it can be saved as one. */
static bool check_name(const char *name, Error *error)
{
    for (size_t size = 0; *name != '\0'; name += size) {
        uint32_t character = 0;
        size = utf8_decode(name, strlen(name), &character);
        if (size == 0 || character < ' ' || character == 0x7f) {
            return error_set(error, "the name is not a line of UTF-8 text");
        }
    }
    return true;
}

static bool translate_part(NumberedDesign *numbered, uint16_t index, Error *error)
{
    Part *part = &numbered->design.parts[index];
    const uint8_t type = numbered->fields[FIELD_TYPE][index];
    const uint8_t paint = numbered->fields[FIELD_PAINT][index];
    const size_t forward = numbered->fields[FIELD_TURN][index] / sizeof DIRECTIONS;
    const size_t up = numbered->fields[FIELD_TURN][index] % sizeof DIRECTIONS;
    if (type >= sizeof TYPES || paint >= sizeof PAINTS) {
        return error_set(error, "its %s is unknown here; a newer Dogfight will open it",
                         type >= sizeof TYPES ? "type" : "paint");
    }
    part->type = TYPES[type];
    part->paint = PAINTS[paint];
    part->group = numbered->fields[FIELD_GROUP][index];
    return (forward < sizeof DIRECTIONS &&
            orientation_from_axes(DIRECTIONS[forward], DIRECTIONS[up], &part->orientation)) ||
           error_set(error, "no part can be turned that way");
}

bool ship_unpack(BitStream *reader, Design *design, Error *error)
{
    NumberedDesign numbered = {0};
    code_design(reader, &numbered);
    if (reader->failed) {
        return error_set(error, "it describes no ship");
    }
    for (uint16_t i = 0; i < numbered.design.part_count; i++) {
        if (!translate_part(&numbered, i, error)) {
            return error_prefix(error, "part %d", i + 1);
        }
    }
    if (!check_name(numbered.design.name, error) || !design_check(&numbered.design, error)) {
        return false;
    }
    *design = numbered.design;
    return true;
}
