#include "shared/ship/articulation.h"

#include "shared/ship/clusters.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static Articulation articulation;

/* Takes the part away, and floods from the core as the game does when it is shot off. */
static PartSet lost_with(const Blueprint *blueprint, const Clusters *whole, uint16_t part)
{
    uint16_t health[DESIGN_MAX_PARTS];
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        health[i] = i != part;
    }
    Clusters after;
    clusters_find(blueprint, health, &after);
    PartSet lost = {0};
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        if (i != part && whole->of_part[i] == 0 && !(after.has_core && after.of_part[i] == 0)) {
            lost.has[i] = true;
        }
    }
    return lost;
}

/* Returns how many parts hold something on. */
static int compare_with_brute_force(const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    Clusters whole;
    clusters_find(blueprint, NULL, &whole);
    articulation_find(blueprint, &articulation);
    int holders = 0;
    for (uint16_t part = 0; part < design->part_count; part++) {
        const PartSet expected = lost_with(blueprint, &whole, part);
        const PartSet held = articulation_held_by(&articulation, part);
        int count = 0;
        for (uint16_t i = 0; i < design->part_count; i++) {
            count += expected.has[i];
        }
        ck_assert(memcmp(&held, &expected, sizeof held) == 0 &&
                  articulation.held_count[part] == count);
        holders += count > 0;
    }
    blueprint_release(blueprint);
    return holders;
}

/* Slopes that are turned at random break joints, which gives branches, rings and loose clusters. */
START_TEST(a_part_holds_on_what_falls_off_without_it)
{
    static const PartType TYPES[] = {PART_FRAME, PART_INNER_CORNER, PART_WEDGE, PART_CORNER};
    Random random = {1};
    int holders = 0;
    for (int round = 0; round < 150; round++) {
        Design design;
        design_grow(&design, &random, 2 + round, 0);
        for (Part *part = design.parts + 1; part < design.parts + design.part_count; part++) {
            part->type = (uint8_t)TYPES[random_below(&random, COUNT_OF(TYPES))];
            part->orientation = (Orientation)random_below(&random, ORIENTATION_COUNT);
        }
        Part *other = &design.parts[random_below(&random, design.part_count)];
        design.parts[0].type = other->type;
        other->type = PART_CORE;
        holders += compare_with_brute_force(&design);
    }
    ck_assert_int_gt(holders, 1000);
}

START_TEST(each_link_of_the_longest_chain_holds_all_beyond_it)
{
    Design design = {0};
    for (int z = 0; z < DESIGN_MAX_PARTS; z++) {
        design_add(&design, z == 0 ? PART_CORE : PART_FRAME, 0, 0, z, MINUS_Z);
    }
    ck_assert_int_eq(compare_with_brute_force(&design), DESIGN_MAX_PARTS - 1);
    ck_assert_int_eq(articulation.held_count[24], 999);
}

TEST_MAIN(a_part_holds_on_what_falls_off_without_it,
          each_link_of_the_longest_chain_holds_all_beyond_it)
