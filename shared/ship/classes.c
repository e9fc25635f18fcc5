#include "shared/ship/classes.h"

#include <stddef.h>

const char *const CLASS_NAMES[CLASS_COUNT + 1] = {"light", "medium", "heavy", NULL};
const uint32_t CLASS_LIMITS[CLASS_COUNT] = {500, 900, 1500};

ShipClass class_of_cost(uint32_t cost)
{
    ShipClass fits = CLASS_LIGHT;
    while (fits < CLASS_COUNT && cost > CLASS_LIMITS[fits]) {
        fits++;
    }
    return fits;
}

StockFleet stock_fleet(const Catalogue *catalogue, uint32_t max_parts, uint32_t max_cost)
{
    StockFleet by_class[CLASS_COUNT] = {0};
    StockFleet classic = {0};
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        Error ignored;
        stock_design(stock, &design);
        if (design_check_against(&design, catalogue, &ignored) &&
            design_check_limits(&design, catalogue, max_parts, max_cost, &ignored)) {
            StockFleet *fleet = stock < CLASSIC_STOCK_COUNT
                                    ? &classic
                                    : &by_class[class_of_cost(design_cost(&design, catalogue))];
            fleet->stocks[fleet->count++] = stock;
        }
    }
    /* The later ships are built for plating and fire groups, so they wait for rules with those. */
    for (int heaviest = CLASS_COUNT - 1; catalogue->fire_groups && heaviest >= 0; heaviest--) {
        if (by_class[heaviest].count > 0) {
            return by_class[heaviest];
        }
    }
    return classic.count > 0 ? classic : (StockFleet){{STOCK_FIGHTER}, 1};
}
