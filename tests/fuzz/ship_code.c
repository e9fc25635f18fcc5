/* A ship code. The check keeps a fuzzer out of the body, so the input is tried as one too. Whatever
 * is accepted must come back the same from a code of its own. */
#include "protocol/files/ship_code.h"
#include "protocol/files/ship_packing.h"
#include "tests/fuzz/target.h"

static void expect_round_trip(const Design *design)
{
    char code[SHIP_CODE_SIZE];
    ship_code_write(design, code);
    Design again;
    if (!ship_code_read(code, strlen(code), &again, &(Error){""}) ||
        strcmp(again.name, design->name) != 0 || again.part_count != design->part_count ||
        memcmp(again.parts, design->parts, design->part_count * sizeof(Part)) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Design design;
    Error error;
    BitStream body = bits_reader(data, size);
    if (ship_code_read((const char *)data, size, &design, &error) ||
        ship_unpack(&body, &design, &error)) {
        expect_round_trip(&design);
    }
    return 0;
}
