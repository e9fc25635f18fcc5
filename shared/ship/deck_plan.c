#include "shared/ship/deck_plan.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

/* Parts are given as on the right side of the ship; the left side mirrors them. */
static const struct {
    char symbol;
    PartType type;
    Direction forward, up;
    Paint paint;
} LEGEND[] = {
    {'C', PART_CORE, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'#', PART_HULL, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'=', PART_HULL, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'A', PART_ARMOUR, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'a', PART_ARMOUR, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'T', PART_TANK, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'G', PART_GUN, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'K', PART_CANNON, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'L', PART_LAUNCHER, MINUS_Z, PLUS_Y, PAINT_WHITE},
    {'P', PART_POINT_DEFENCE, MINUS_Z, PLUS_Y, PAINT_GREY},
    /* Thrusters, by the way that they push: forward, back, inward, up, down. */
    {'M', PART_LARGE_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'F', PART_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'f', PART_SMALL_THRUSTER, MINUS_Z, PLUS_Y, PAINT_GREY},
    {'B', PART_LARGE_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'R', PART_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'r', PART_SMALL_THRUSTER, PLUS_Z, PLUS_Y, PAINT_GREY},
    {'J', PART_LARGE_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'I', PART_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'i', PART_SMALL_THRUSTER, MINUS_X, PLUS_Y, PAINT_GREY},
    {'V', PART_LARGE_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'U', PART_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'u', PART_SMALL_THRUSTER, PLUS_Y, PLUS_Z, PAINT_GREY},
    {'W', PART_LARGE_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    {'D', PART_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    {'d', PART_SMALL_THRUSTER, MINUS_Y, PLUS_Z, PAINT_GREY},
    /* Wedges: nose, canopy, tail, belly, and a wing's leading and trailing edges. */
    {'n', PART_WEDGE, MINUS_Z, PLUS_Y, PAINT_TEAM},
    {'c', PART_WEDGE, MINUS_Z, PLUS_Y, PAINT_BLACK},
    {'t', PART_WEDGE, PLUS_Z, PLUS_Y, PAINT_WHITE},
    {'b', PART_WEDGE, MINUS_Z, MINUS_Y, PAINT_WHITE},
    {'w', PART_WEDGE, MINUS_Z, PLUS_X, PAINT_WHITE},
    {'e', PART_WEDGE, PLUS_Z, PLUS_X, PAINT_WHITE},
};

static void add_part(Design *design, char symbol, int x, int y, int z)
{
    for (size_t i = 0; i < COUNT_OF(LEGEND); i++) {
        if (LEGEND[i].symbol == symbol) {
            Part part = {
                .at = {(int16_t)abs(x), (int16_t)y, (int16_t)z},
                .type = (uint8_t)LEGEND[i].type,
                .paint = (uint8_t)LEGEND[i].paint,
            };
            orientation_from_axes(LEGEND[i].forward, LEGEND[i].up, &part.orientation);
            design->parts[design->part_count++] = x < 0 ? part_mirrored(part, 0) : part;
        }
    }
}

void deck_plan_build(const DeckPlan *plan, Design *design)
{
    *design = (Design){0};
    snprintf(design->name, sizeof design->name, "%s", plan->title);
    int stride = 1; /* a deck's width, and the space after it */
    while (plan->rows[0][stride - 1] > ' ') {
        stride++;
    }
    const int decks = ((int)strlen(plan->rows[0]) + 1) / stride;
    for (int row = 0; plan->rows[row] != NULL; row++) {
        for (int column = 0; plan->rows[row][column] != '\0'; column++) {
            const int x = column % stride - (plan->halved ? 0 : (stride - 1) / 2);
            const int y = column / stride - decks / 2;
            add_part(design, plan->rows[row][column], x, y, plan->nose_z + row);
            if (plan->halved && x > 0) {
                add_part(design, plan->rows[row][column], -x, y, plan->nose_z + row);
            }
        }
    }
}
