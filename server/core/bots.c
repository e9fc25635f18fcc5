#include "server/core/bots.h"

#include <assert.h>
#include <string.h>

#include "server/core/call_signs.h"
#include "shared/game/modes/mode.h"
#include "shared/ship/raider_designs.h"

static void take_limits(Bots *bots, uint32_t max_parts, uint32_t max_cost, uint32_t bot_max_cost)
{
    bots->max_parts = max_parts;
    bots->players_max_cost = max_cost;
    bots->max_cost = bot_max_cost != 0 && bot_max_cost < max_cost ? bot_max_cost : max_cost;
    bots->fleet = stock_fleet(&bots->seats->world->def.rules.catalogue, max_parts, bots->max_cost);
}

void bots_init(Bots *bots, Seats *seats, uint64_t seed, uint32_t max_cost)
{
    const Rules *rules = &seats->world->def.rules;
    *bots = (Bots){.seats = seats,
                   .seed = seed,
                   .pilots = memory_allocate(seats->pilot_count, sizeof(BotPilot))};
    take_limits(bots, rules->max_parts, rules->max_cost, max_cost);
}

void bots_free(Bots *bots)
{
    lookout_free(&bots->lookout);
    free(bots->pilots);
    free(bots->offered.items);
    free(bots->designs.items);
}

static DesignList choose_designs(Bots *bots)
{
    const Design *offered = bots->offered.items;
    const Rules *rules = &bots->seats->world->def.rules;
    DesignList chosen = {0};
    for (uint32_t i = 0; i < bots->offered.count; i++) {
        Error ignored;
        if (design_check_against(&offered[i], &rules->catalogue, &ignored) &&
            design_check_limits(&offered[i], &rules->catalogue, bots->max_parts,
                                bots->players_max_cost, &ignored)) {
            LIST_APPEND(chosen, offered[i]);
        }
    }
    bots->fly_fleet = chosen.count == 0;
    if (bots->fly_fleet) {
        LIST_RESERVE(chosen, bots->fleet.count);
        for (; chosen.count < bots->fleet.count; chosen.count++) {
            stock_design(bots->fleet.stocks[chosen.count], &chosen.items[chosen.count]);
        }
    }
    return chosen;
}

static const Design *design_of_seat(const DesignList *designs, SeatId seat)
{
    assert(designs->count > 0);
    return &designs->items[seat % designs->count];
}

static void deal_designs(Bots *bots, RequestType change)
{
    Seats *seats = bots->seats;
    const DesignList before = bots->designs;
    bots->designs = choose_designs(bots);
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        const Design *design = design_of_seat(&bots->designs, seat);
        if (seats->occupants[seat].news.bot &&
            (change == REQUEST_REFIT ||
             memcmp(design, design_of_seat(&before, seat), sizeof *design) != 0)) {
            seats_request(seats, (Request){change, seat, .design = design});
        }
    }
    free(before.items);
    bots->spent_salvage = 0;
}

void bots_set_designs(Bots *bots, const Design *designs, uint32_t count)
{
    bots->offered.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        LIST_APPEND(bots->offered, designs[i]);
    }
    deal_designs(bots, REQUEST_DESIGN);
}

void bots_change_limits(Bots *bots, const RoundPlan *plan)
{
    take_limits(bots, plan->max_parts, plan->max_cost, plan->bot_max_cost);
    deal_designs(bots, REQUEST_REFIT);
}

static void add_bot(Bots *bots, SeatId seat)
{
    char name[NAME_SIZE];
    call_sign_of_seat(bots->seed, seat, name);
    seats_occupy(bots->seats,
                 (Request){REQUEST_JOIN, seat, .design = design_of_seat(&bots->designs, seat)},
                 name, NULL);
    bots->pilots[seat] = bot_create(random_scramble(bots->seed) + seat);
    bots->spent_salvage = 0;
}

static void keep_if_dearer(const Bots *bots, const Design *offer, Design *best)
{
    const World *world = bots->seats->world;
    const Catalogue *catalogue = &world->def.rules.catalogue;
    Error ignored;
    if (seats_check_design(bots->seats, offer, &ignored) &&
        design_cost(offer, catalogue) > design_cost(best, catalogue) &&
        design_cost(offer, catalogue) <= (uint64_t)bots->max_cost + world->round.salvage) {
        *best = *offer;
    }
}

/* In a break, wingmen take the ships of a heavier class once salvage reaches them, and then the
 * refits. The world gives them back their own when the round is over. */
static void trade_up(Bots *bots)
{
    Seats *seats = bots->seats;
    const World *world = seats->world;
    const Rules *rules = &world->def.rules;
    if (!bots->fly_fleet || !world->raid.in_break || world->round.phase == ROUND_RESULTS ||
        world->round.salvage == bots->spent_salvage) {
        return;
    }
    bots->spent_salvage = world->round.salvage;
    const double limit = scalar_min((double)bots->max_cost + world->round.salvage, UINT32_MAX);
    const StockFleet fleet = stock_fleet(&rules->catalogue, rules->max_parts, (uint32_t)limit);
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        if (!seats->occupants[seat].news.bot) {
            continue;
        }
        Design best = *design_of_seat(&bots->designs, seat);
        Design offer;
        stock_design(fleet.stocks[seat % fleet.count], &offer);
        keep_if_dearer(bots, &offer, &best);
        for (int refit = 0; refit < REFIT_COUNT; refit++) {
            refit_design(refit, &rules->catalogue, &offer);
            keep_if_dearer(bots, &offer, &best);
        }
        seats_request(seats, (Request){REQUEST_DESIGN, seat, .design = &best});
    }
}

/* People choose their sides freely; a bot crosses over when that leaves one side two ahead. */
static void even_out_teams(Seats *seats)
{
    const World *world = seats->world;
    const uint32_t team_count = mode_def(world->def.rules.round.mode)->team_count;
    uint32_t sizes[TEAM_COUNT] = {0};
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        sizes[world->seats[seat].team]++;
    }
    Team larger = TEAM_ORANGE;
    Team smaller = TEAM_ORANGE;
    for (uint32_t team = TEAM_ORANGE; team <= team_count; team++) {
        larger = sizes[team] > sizes[larger] ? (Team)team : larger;
        smaller = sizes[team] < sizes[smaller] ? (Team)team : smaller;
    }
    for (SeatId seat = seats->pilot_count; seat-- > 0 && sizes[larger] > sizes[smaller] + 1;) {
        if (world->seats[seat].team == larger && seats->occupants[seat].news.bot) {
            seats_request(seats, (Request){REQUEST_TEAM, seat, .team = smaller});
            return;
        }
    }
}

static bool seats_are_changing(const Seats *seats)
{
    bool changing = false;
    for (uint32_t i = 0; i < seats->requests.count; i++) {
        changing |= request_has_seat(seats->requests.items[i].type);
    }
    return changing;
}

void bots_balance(Bots *bots)
{
    Seats *seats = bots->seats;
    uint32_t ships = 0;
    uint32_t bot_count = 0;
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        ships += seats->occupants[seat].news.present;
        bot_count += seats->occupants[seat].news.bot;
    }
    for (; ships > bots->fill && bot_count > 0 && !seats_is_needed(seats, seats_find_bot(seats));
         ships--, bot_count--) {
        seats_vacate(seats, seats_find_bot(seats), 0);
    }
    for (; ships < bots->fill && ships < seats->pilot_count; ships++) {
        add_bot(bots, seats_find_empty(seats));
    }
    trade_up(bots);
    if (!seats_are_changing(seats) && !world_mode(seats->world)->cooperative) {
        even_out_teams(seats);
    }
}

void bots_fly(Bots *bots)
{
    Seats *seats = bots->seats;
    const World *world = seats->world;
    uint32_t count = 0;
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        count += seats->occupants[seat].news.bot;
    }
    const uint32_t stride = bot_stride_among(count);
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        if (!seats->occupants[seat].news.bot) {
            continue;
        }
        if (!world_has_ship(world, seat)) {
            seats->pilots[seat] = (PilotInput){0};
        } else if (bot_takes_turn(&bots->pilots[seat], stride, world->tick + seat)) {
            const BotView view = lookout_view(&bots->lookout, world, seat);
            bots->pilots[seat].skill = bots->skill;
            seats->pilots[seat] = bot_fly(&bots->pilots[seat], &view);
        }
    }
}
