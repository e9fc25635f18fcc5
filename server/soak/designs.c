/* Ships that no sensible player would build. */
#include "protocol/wire/text.h"
#include "server/soak/state.h"

static void add_part(Design *design, Random *random, PartType type, Cell at)
{
    Part part = {.at = at, .type = (uint8_t)type};
    part.orientation = (Orientation)random_below(random, ORIENTATION_COUNT);
    /* A weapon's may be one that no trigger has. */
    const bool is_weapon = part_weapon(&STANDARD_CATALOGUE.parts[type]) != WEAPON_NONE;
    part.group =
        (uint8_t)random_below(random, is_weapon ? FIRE_GROUP_COUNT + 2 : THRUSTER_GROUP_COUNT);
    design->parts[design->part_count++] = part;
}

static void begin(Design *design, Random *random, const char *name)
{
    *design = (Design){0};
    text_copy(design->name, sizeof design->name, name);
    add_part(design, random, PART_CORE, (Cell){0});
}

static PartType any_but_a_core(Random *random)
{
    return (PartType)(1 + random_below(random, PART_TYPE_COUNT - 1));
}

/* Parts that touch on faces that do not join make loose clusters. */
void design_at_random(Design *design, Random *random)
{
    begin(design, random, "Random");
    for (uint32_t tries = random_below(random, 150); tries > 0; tries--) {
        const Cell from = design->parts[random_below(random, design->part_count)].at;
        const Cell at = cell_neighbour(from, (Direction)random_below(random, DIRECTION_COUNT));
        if (design_part_at(design, at) == NO_PART) {
            add_part(design, random, any_but_a_core(random), at);
        }
    }
}

/* A lone core, a rod, a plate, a cloud of loose parts, or one that the server must refuse. */
void design_degenerate(Design *design, Random *random)
{
    begin(design, random, "Degenerate");
    const uint32_t shape = random_below(random, 6);
    const int16_t count = (int16_t)(shape == 0 ? 0 : 1 + random_below(random, 60));
    const PartType type = any_but_a_core(random);
    for (int16_t i = 1; i <= count; i++) {
        const Cell cells[] = {
            {0},
            {0, 0, i},
            {(int16_t)(i % 8), 0, (int16_t)(i / 8)},
            {(int16_t)(2 * (i % 4)), (int16_t)(2 * (i / 4 % 4)), (int16_t)(i / 16 * 2)},
            {(int16_t)(i / 2), 0, 0},
            {(int16_t)(500 * i), 0, 0}};
        add_part(design, random, i == 2 ? PART_TANK : type, cells[shape]);
    }
}
