#include "server/core/stand_ins.h"

#include <stdio.h>
#include <string.h>

#include "shared/ship/classes.h"

void stand_ins_init(StandIns *stand_ins, PlayerRoster *roster)
{
    *stand_ins = (StandIns){roster, memory_allocate(roster->seats->pilot_count, sizeof(Loan))};
}

void stand_ins_free(StandIns *stand_ins)
{
    for (SeatId seat = 0; seat < stand_ins->roster->seats->pilot_count; seat++) {
        free(stand_ins->loans[seat].own);
    }
    free(stand_ins->loans);
}

/* What a person's seat will have once the waiting requests are applied, and any salvage is gone. */
static void find_design(const Seats *seats, SeatId id, Design *design)
{
    for (uint32_t i = seats->requests.count; i-- > 0;) {
        if (seats->requests.items[i].seat == id &&
            request_has_design(seats->requests.items[i].type)) {
            *design = seats->designs.items[i];
            return;
        }
    }
    const Seat *seat = &seats->world->seats[id];
    blueprint_to_design(seat->raid.fallback != NULL ? seat->raid.fallback : seat->blueprint,
                        design);
}

static bool is_stock(const Design *design, int stock)
{
    Design other;
    stock_design(stock, &other);
    return design->part_count == other.part_count &&
           memcmp(design->parts, other.parts, other.part_count * sizeof(Part)) == 0;
}

static bool fits(const World *world, const RoundPlan *plan, const Design *design, Error *error)
{
    return design_check_limits(design, &world->def.rules.catalogue, plan->max_parts, plan->max_cost,
                               error);
}

/* A game of version 0.1 predicts only the parts of its day, so it gets a ship of those if any fits.
 */
static int choose_stock(const World *world, const RoundPlan *plan, const Player *player)
{
    const int classic = stock_fleet(&CLASSIC_CATALOGUE, plan->max_parts, plan->max_cost).stocks[0];
    Design design;
    stock_design(classic, &design);
    const bool is_old =
        player->connection != NULL && player->connection->channel.protocol->version == 1;
    return is_old && fits(world, plan, &design, &(Error){""})
               ? classic
               : stock_fleet(&world->def.rules.catalogue, plan->max_parts, plan->max_cost)
                     .stocks[0];
}

static void refit(Seats *seats, const Player *player, const Design *design, const char *why)
{
    seats_request(seats, (Request){REQUEST_REFIT, player->seat, .design = design});
    if (player->connection != NULL) {
        connection_notify(player->connection, why);
    }
}

static void review(Seats *seats, const Player *player, Loan *loan, const RoundPlan *plan)
{
    Design own;
    find_design(seats, player->seat, &own);
    const bool on_loan = loan->number == player->number && is_stock(&own, loan->stock);
    if (on_loan) {
        own = *loan->own;
    }
    loan->number = 0;

    Error why;
    if (!fits(seats->world, plan, &own, &why)) {
        loan->number = player->number;
        loan->stock = choose_stock(seats->world, plan, player);
        loan->own = loan->own != NULL ? loan->own : memory_allocate(1, sizeof own);
        *loan->own = own;
        Design stock;
        stock_design(loan->stock, &stock);
        char text[CHAT_SIZE];
        snprintf(text, sizeof text,
                 "You fly the %.32s until your own fits again: %.100s. The menu has Change ship.",
                 stock.name, why.message);
        refit(seats, player, &stock, text);
    } else if (on_loan) {
        refit(seats, player, &own, "Your own ship fits this round, so you have it back.");
    }
}

void stand_ins_change_limits(StandIns *stand_ins, const RoundPlan *plan)
{
    const PlayerRoster *roster = stand_ins->roster;
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        if (roster->by_seat[seat] != NULL) {
            review(roster->seats, roster->by_seat[seat], &stand_ins->loans[seat], plan);
        }
    }
}

void stand_in_for_returner(const PlayerRoster *roster, Hello *hello)
{
    for (SeatId seat = 0; seat < roster->seats->pilot_count && !hello->role.spectator; seat++) {
        const Player *player = roster->by_seat[seat];
        if (player != NULL &&
            memcmp(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE) == 0) {
            if (!seats_check_design(roster->seats, &hello->role.design, &(Error){""})) {
                find_design(roster->seats, seat, &hello->role.design);
            }
            return;
        }
    }
}
