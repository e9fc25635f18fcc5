#include "tests/bench/designs/shipwright.h"

#include "shared/game/steering.h"
#include "tests/bench/designs/slipway.h"

static const PartType THRUSTERS[] = {PART_SMALL_THRUSTER, PART_THRUSTER, PART_LARGE_THRUSTER};
static const PartType WEAPONS[] = {PART_GUN, PART_CANNON, PART_LAUNCHER};

static uint32_t place(Slipway *slipway, PartType type, Direction forward, Vec3 near)
{
    return slipway_place(slipway, &(Order){type, forward, near, .most = 2});
}

static void place_several(Slipway *slipway, Order order, int count)
{
    for (uint32_t placed = 1; count > 0 && placed > 0; count -= (int)placed) {
        order.most = count > 1 ? 2 : 1;
        placed = slipway_place(slipway, &order);
    }
}

static void lay_frame(Slipway *slipway, const int *genes)
{
    const PartType frame = genes[GENE_ARMOURED_FRAME] != 0 ? PART_ARMOUR : PART_HULL;
    int tanks = genes[GENE_TANKS];
    for (int z = 1; z <= genes[GENE_NOSE]; z++) {
        place(slipway, frame, MINUS_Z, vec3(0, 0, -z));
    }
    for (int z = 1; z <= genes[GENE_TAIL]; z++) {
        place(slipway, tanks-- > 0 ? PART_TANK : frame, MINUS_Z, vec3(0, 0, z));
    }
    for (int x = 1; x <= genes[GENE_SPAN]; x++) {
        place(slipway, frame, MINUS_Z, vec3(x, 0, genes[GENE_TAIL] - 1));
    }
    place_several(slipway, (Order){PART_TANK, MINUS_Z, .near = vec3(0, 0, 1.5)}, tanks);
}

static void place_lift(Slipway *slipway, PartType type, double x, double z)
{
    place(slipway, type, PLUS_Y, vec3(x, -1, z));
    place(slipway, type, MINUS_Y, vec3(x, 1, z));
}

/* Lift on the nose and both wings pitches and rolls; slide at both ends yaws. */
static void fit_thrusters(Slipway *slipway, const int *genes)
{
    const PartType side = THRUSTERS[genes[GENE_SIDE_SIZE]];
    const PartType main = THRUSTERS[genes[GENE_MAIN_SIZE]];
    const int nose = -genes[GENE_NOSE];
    const int tail = genes[GENE_TAIL];
    place_lift(slipway, side, 0, nose);
    place_lift(slipway, side, genes[GENE_SPAN], tail - 1);
    place(slipway, side, MINUS_X, vec3(1, 0, nose));
    place(slipway, side, MINUS_X, vec3(1, 0, tail));
    place_several(slipway, (Order){main, MINUS_Z, .near = vec3(0, 0, tail + 1)}, genes[GENE_MAINS]);
    place_several(slipway, (Order){main, PLUS_Z, .near = vec3(genes[GENE_SPAN] + 1, 0, tail - 1)},
                  genes[GENE_RETROS]);
    for (int i = 0; i < genes[GENE_LIFT_PAIRS]; i++) {
        place_lift(slipway, side, 0, i % 2 == 0 ? nose + 1 : tail);
    }
    for (int i = 0; i < genes[GENE_SLIDE_PAIRS]; i++) {
        place(slipway, side, MINUS_X, vec3(1, 0, i % 2 == 0 ? 0 : tail));
    }
}

static double crowding(const Slipway *slipway, const Order *order, Cell cell)
{
    double neighbours = 0;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const PartFigures *other = slipway_part_at(slipway, cell_neighbour(cell, face));
        neighbours += other != NULL && other->shot_speed > 0;
    }
    return order->weight * neighbours;
}

static bool is_lopsided(const int *genes)
{
    return genes[GENE_SKEW] > 5;
}

/* Each purchase goes to the kind that is furthest behind its share. */
static void fit_weapons(Slipway *slipway, const int *genes)
{
    const int spread = genes[GENE_WEAPON_SPREAD];
    const Vec3 near = {is_lopsided(genes) ? 2 : (spread > 1) * genes[GENE_SPAN], 0,
                       genes[GENE_WEAPON_DEPTH] - genes[GENE_NOSE] - 1};
    double owed[COUNT_OF(WEAPONS)];
    for (size_t kind = 0; kind < COUNT_OF(WEAPONS); kind++) {
        owed[kind] = genes[GENE_GUNS + kind] > 0 ? genes[GENE_GUNS + kind] : -HUGE_VAL;
    }
    for (;;) {
        size_t next = 0;
        for (size_t kind = 1; kind < COUNT_OF(WEAPONS); kind++) {
            next = owed[kind] > owed[next] ? kind : next;
        }
        if (owed[next] == -HUGE_VAL) {
            return;
        }
        const uint32_t money = slipway->money;
        slipway_place(slipway, &(Order){WEAPONS[next], MINUS_Z, near, 2, is_lopsided(genes),
                                        crowding, spread > 0});
        owed[next] -= money > slipway->money
                          ? (double)(money - slipway->money) / genes[GENE_GUNS + next]
                          : HUGE_VAL;
    }
}

/* Armour is best where it plates the most parts that matter and have none yet. */
static double want_of_cover(const Slipway *slipway, const Order *order, Cell cell)
{
    double gain = 0;
    for (Direction face = 0; face < DIRECTION_COUNT; face++) {
        const Cell at = cell_neighbour(cell, face);
        const PartFigures *other = slipway_part_at(slipway, at);
        int covers = 0;
        for (Direction side = 0; other != NULL && side < DIRECTION_COUNT; side++) {
            const PartFigures *beside = slipway_part_at(slipway, cell_neighbour(at, side));
            covers += beside != NULL && beside->cover > 0;
        }
        gain += other != NULL && other->plating == 0 && covers < 2;
    }
    return order->weight * cell.z - 2 * gain;
}

/* Cannon are slower than guns, and so want their own lead; launchers have the second group first.
 */
static void set_fire_groups(Design *design, const int *genes)
{
    for (uint16_t i = 0; genes[GENE_GUNS] > 0 && i < design->part_count; i++) {
        if (design->parts[i].type == PART_CANNON && genes[GENE_LAUNCHERS] == 0) {
            design->parts[i].group = 2;
        }
    }
}

static bool can_fight(const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    Airframe airframe = {0};
    airframe_build(&airframe, &STANDARD_CATALOGUE, blueprint, NULL, 1);
    const bool can = airframe_is_armed(&airframe) && steering_works(&airframe);
    airframe_free(&airframe);
    blueprint_release(blueprint);
    return can;
}

bool shipwright_build(const Genome *genome, uint32_t budget, Design *design)
{
    const int *genes = genome->of;
    const uint32_t armour_money =
        (uint32_t)genes[GENE_ARMOUR] * STANDARD_CATALOGUE.parts[PART_ARMOUR].cost;
    Slipway slipway;
    slipway_init(&slipway, design, budget - armour_money, (uint64_t)genes[GENE_QUIRK]);
    lay_frame(&slipway, genes);
    fit_thrusters(&slipway, genes);
    place_several(&slipway, (Order){PART_POINT_DEFENCE, MINUS_Z, .near = vec3(0, 1, 0)},
                  genes[GENE_DEFENCE]);
    fit_weapons(&slipway, genes);

    /* The change goes on armour too, unless it is meant to have none. */
    slipway.money += armour_money;
    place_several(&slipway,
                  (Order){PART_ARMOUR, MINUS_Z, vec3(is_lopsided(genes), 0, 0), 2,
                          is_lopsided(genes), want_of_cover, 0.4 * genes[GENE_ARMOUR_AHEAD]},
                  3 * genes[GENE_ARMOUR] / 2);
    set_fire_groups(design, genes);
    return can_fight(design);
}
