#include "protocol/messages/describe.h"
#include "protocol/wire/bits.h"
#include "shared/ship/design.h"

enum {
    MAX_PART_SIZE = 24 /* bytes, with every field at its longest */
};

static int16_t code_coordinate(BitStream *stream, int16_t value, int16_t previous)
{
    const int32_t coded = previous + bits_signed(stream, value - previous, 1, UINT16_MAX);
    if (coded < INT16_MIN || coded > INT16_MAX) {
        stream->failed = true;
        return 0;
    }
    return (int16_t)coded;
}

/* The ranges are only those of the fields' types, so that design_check can name the part. But a
 * later version's paint is no fault. */
static void code_parts(BitStream *stream, Design *design)
{
    design->part_count = (uint16_t)bits_number(stream, design->part_count, 5, DESIGN_MAX_PARTS);
    Cell previous = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        Part *part = &design->parts[i];
        part->at.x = code_coordinate(stream, part->at.x, previous.x);
        part->at.y = code_coordinate(stream, part->at.y, previous.y);
        part->at.z = code_coordinate(stream, part->at.z, previous.z);
        part->type = (uint8_t)bits_number(stream, part->type, 2, UINT8_MAX);
        part->orientation = (uint8_t)bits_number(stream, part->orientation, 2, UINT8_MAX);
        part->group = (uint8_t)bits_number(stream, part->group, 0, UINT8_MAX);
        const uint32_t paint = bits_number(stream, part->paint, 1, UINT8_MAX);
        part->paint = (uint8_t)(paint < PAINT_COUNT || !bits_reading(stream) ? paint : PAINT_GREY);
        previous = part->at;
    }
}

void describe_design(Fields *fields, void *subject)
{
    Design *design = subject;
    field_text(fields, "name", design->name, sizeof design->name);

    uint8_t buffer[DESIGN_MAX_PARTS * MAX_PART_SIZE];
    if (fields_reading(fields)) {
        const Bytes parts = field_bytes(fields, "parts", (Bytes){0}, sizeof buffer);
        BitStream stream = bits_reader(parts.data, parts.size);
        code_parts(&stream, design);
        if (stream.failed) {
            fields_reject(fields, "parts", "a whole list of at most 1024 parts");
        }
    } else {
        BitStream stream = bits_writer(buffer, sizeof buffer);
        code_parts(&stream, design);
        field_bytes(fields, "parts", (Bytes){buffer, bits_size(&stream)}, sizeof buffer);
    }
}
