#include "shared/game/duel_series.h"
#include "shared/ship/stock.h"
#include "tests/support/suite.h"

/* The twin looks only at the airframes, and never at the events. */
START_TEST(the_first_part_to_die_is_among_the_first_to_be_missing)
{
    const Rules rules = rules_without_limits(RULE_SET_STANDARD);
    Design designs[DUELLISTS];
    stock_design(STOCK_KESTREL, &designs[0]);
    stock_design(STOCK_HORNET, &designs[1]);
    DuelDef def = duel_series_def(&rules, &designs[0], &designs[1]);
    def.asteroid_count = 0;
    static DuelTally tally;
    uint32_t compared = 0;
    while (tally.fought < 2) { /* one in each seat */
        Duel duel;
        duel_series_next(&def, &tally, &duel);
        bool whole[DUELLISTS] = {true, true};
        while (!duel.over) {
            const TickInputs inputs = duel_think(&duel);
            duel_step(&duel, &inputs);
            for (int side = 0; side < DUELLISTS && !duel.over; side++) {
                const Airframe *airframe = &duel.world->crafts[duel.seats[side]].airframe;
                const DuelDamage *damage = &duel.damage[side];
                if (!whole[side] || airframe->blocks.count == designs[side].part_count) {
                    continue;
                }
                whole[side] = false;
                ck_assert_uint_eq(damage->first_tick, duel.world->tick);
                for (uint16_t part = 0; part < designs[side].part_count; part++) {
                    ck_assert(damage->ticks[part] == 0 || airframe->health.items[part] == 0);
                    compared += damage->ticks[part] != 0;
                }
            }
        }
        duel_tally_add(&tally, &duel);
        duel_free(&duel);
    }
    ck_assert_uint_ge(compared, 2);
}

START_TEST(parts_rank_by_dying_first_then_by_dying_at_all_then_by_dying_early)
{
    static const uint32_t TICKS[3][6] = {
        {0, 90, 30, 60, 120, 0}, {0, 90, 30, 30, 0, 100}, {0, 90, 0, 60, 0, 0}};
    static DuelTally tally;
    for (int i = 0; i < 3; i++) {
        Duel duel = {.over = true, .damage[0].first_tick = i < 2 ? 30 : 60};
        memcpy(duel.damage[0].ticks, TICKS[i], sizeof TICKS[i]);
        duel_tally_add(&tally, &duel);
    }
    PartLosses ranked[DESIGN_MAX_PARTS];
    ck_assert_uint_eq(duel_rank_losses(&tally.sides[0], ranked), 5);
    static const uint16_t ORDER[] = {3, 2, 1, 5, 4};
    for (size_t rank = 0; rank < COUNT_OF(ORDER); rank++) {
        ck_assert_uint_eq(ranked[rank].part, ORDER[rank]);
    }
    ck_assert_double_eq_tol(part_losses_mean_s(&ranked[2]), 1.5, 1e-9);
}

TEST_MAIN(the_first_part_to_die_is_among_the_first_to_be_missing,
          parts_rank_by_dying_first_then_by_dying_at_all_then_by_dying_early)
