#include "shared/ship/banks.h"

#include <assert.h>
#include <stdlib.h>

#include "shared/ship/design.h"

static_assert(MAX_BANKS <= UINT8_MAX + 1, "a bank's number is a byte");

typedef struct {
    double key;
    uint32_t thruster;
} Ranked;

static int by_key(const void *left, const void *right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->thruster > b->thruster) - (a->thruster < b->thruster);
}

static void sort_along(Ranked *ranked, uint32_t count, const Thruster *thrusters, int axis)
{
    for (uint32_t i = 0; i < count; i++) {
        ranked[i].key = vec3_component(thrusters[ranked[i].thruster].position, axis);
    }
    qsort(ranked, count, sizeof *ranked, by_key);
}

/* Where the nth of BANKS_ACROSS equal shares begins. */
static uint32_t share_start(uint32_t count, uint32_t nth)
{
    return count * nth / BANKS_ACROSS;
}

/* A thruster's torque depends only on where it is across its line of thrust. That plane is cut into
 * strips, and each strip into tiles, of equal numbers: sort-tile-recursive packing. */
static uint32_t tile(const Thruster *thrusters, Ranked *ranked, uint32_t count, int axis,
                     uint32_t bank, uint8_t *bank_of)
{
    sort_along(ranked, count, thrusters, (axis + 1) % 3);
    for (uint32_t nth = 0; nth < BANKS_ACROSS; nth++) {
        Ranked *strip = &ranked[share_start(count, nth)];
        const uint32_t length = share_start(count, nth + 1) - share_start(count, nth);
        sort_along(strip, length, thrusters, (axis + 2) % 3);
        for (uint32_t piece = 0; piece < BANKS_ACROSS; piece++) {
            const uint32_t end = share_start(length, piece + 1);
            for (uint32_t i = share_start(length, piece); i < end; i++) {
                bank_of[strip[i].thruster] = (uint8_t)bank;
            }
            bank += end > share_start(length, piece);
        }
    }
    return bank;
}

uint32_t banks_assign(const Thruster *thrusters, uint32_t count, uint8_t *bank_of)
{
    assert(count <= DESIGN_MAX_PARTS);
    if (count <= MAX_BANKS) {
        for (uint32_t i = 0; i < count; i++) {
            bank_of[i] = (uint8_t)i;
        }
        return count;
    }
    uint32_t bank_count = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Ranked ranked[DESIGN_MAX_PARTS];
        uint32_t facing = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (vec3_dot(thrusters[i].force, direction_vector(way)) > 0) {
                ranked[facing++].thruster = i;
            }
        }
        bank_count = tile(thrusters, ranked, facing, (int)way / 2, bank_count, bank_of);
    }
    return bank_count;
}
