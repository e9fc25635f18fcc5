#include "tests/bench/designs/slipway.h"

#include <stdlib.h>

#include "shared/math/random.h"

#define QUIRK_SIZE 0.6 /* cells */

enum {
    KEEP_CLEAR = UINT16_MAX
};

static bool is_inside(Cell cell)
{
    return abs(cell.x) <= SLIPWAY_REACH && abs(cell.y) <= SLIPWAY_REACH &&
           abs(cell.z) <= SLIPWAY_REACH;
}

static uint16_t content_of(const Slipway *slipway, Cell cell)
{
    return is_inside(cell)
               ? slipway
                     ->cells[cell.x + SLIPWAY_REACH][cell.y + SLIPWAY_REACH][cell.z + SLIPWAY_REACH]
               : KEEP_CLEAR;
}

static void set_content(Slipway *slipway, Cell cell, uint16_t content)
{
    slipway->cells[cell.x + SLIPWAY_REACH][cell.y + SLIPWAY_REACH][cell.z + SLIPWAY_REACH] =
        content;
}

const PartFigures *slipway_part_at(const Slipway *slipway, Cell cell)
{
    const uint16_t content = content_of(slipway, cell);
    return content != 0 && content != KEEP_CLEAR
               ? &STANDARD_CATALOGUE.parts[slipway->design->parts[content - 1].type]
               : NULL;
}

/* The way that must stay clear, or DIRECTION_COUNT. */
static Direction line_of(Part part)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
    const Direction forward = orientation_forward(part.orientation);
    return figures->shot_speed > 0 ? forward
           : figures->thrust > 0   ? direction_opposite(forward)
                                   : DIRECTION_COUNT;
}

static bool fits(const Slipway *slipway, Part part)
{
    const Direction line = line_of(part);
    bool joins = false;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        joins |= slipway_part_at(slipway, cell_neighbour(part.at, face)) != NULL;
    }
    if (!joins || content_of(slipway, part.at) != 0) {
        return false;
    }
    for (Cell cell = part.at; line != DIRECTION_COUNT && is_inside(cell);
         cell = cell_neighbour(cell, line)) {
        if (slipway_part_at(slipway, cell) != NULL) {
            return false;
        }
    }
    return true;
}

static void add(Slipway *slipway, Part part)
{
    const Direction line = line_of(part);
    for (Cell cell = part.at; line != DIRECTION_COUNT && is_inside(cell);
         cell = cell_neighbour(cell, line)) {
        set_content(slipway, cell, KEEP_CLEAR);
    }
    Design *design = slipway->design;
    design->parts[design->part_count++] = part;
    set_content(slipway, part.at, design->part_count);
    slipway->money -= STANDARD_CATALOGUE.parts[part.type].cost;
}

void slipway_init(Slipway *slipway, Design *design, uint32_t money, uint64_t quirk)
{
    *design = (Design){0};
    *slipway = (Slipway){.design = design, .money = money, .quirk = quirk};
    add(slipway, (Part){.type = PART_CORE});
}

/* How many parts the order would make at that cell. A part that faces sideways has no place on the
 * middle plane, where it would have no twin. */
static uint32_t parts_for(const Slipway *slipway, const Order *order, Part part)
{
    const uint32_t count = order->lopsided || part.at.x == 0 ? 1 : 2;
    const bool allowed =
        order->lopsided || part.at.x > 0 || (part.at.x == 0 && order->forward > MINUS_X);
    return allowed && count <= order->most &&
                   count * STANDARD_CATALOGUE.parts[part.type].cost <= slipway->money &&
                   fits(slipway, part) && (count == 1 || fits(slipway, part_mirrored(part, 0)))
               ? count
               : 0;
}

uint32_t slipway_place(Slipway *slipway, const Order *order)
{
    Part best = {0};
    uint32_t best_count = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < slipway->design->part_count * DIRECTION_COUNT; i++) {
        const Cell at = cell_neighbour(slipway->design->parts[i / DIRECTION_COUNT].at,
                                       (Direction)(i % DIRECTION_COUNT));
        const Part part = {at, (uint8_t)order->type,
                           .orientation = orientation_facing(order->forward)};
        const uint32_t count = parts_for(slipway, order, part);
        if (count == 0) {
            continue;
        }
        Random quirk = {slipway->quirk ^ random_scramble(cell_key(at))};
        const double distaste = vec3_distance(vec3(at.x, at.y, at.z), order->near) +
                                random_between(&quirk, 0, QUIRK_SIZE) +
                                (order->extra != NULL ? order->extra(slipway, order, at) : 0);
        if (distaste < least) {
            least = distaste;
            best = part;
            best_count = count;
        }
    }
    for (uint32_t i = 0; i < best_count; i++) {
        add(slipway, i == 0 ? best : part_mirrored(best, 0));
    }
    return best_count;
}
