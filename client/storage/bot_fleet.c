#include "client/storage/bot_fleet.h"

#include "shared/math/random.h"

/* Draws files from the list at random, and reads no more than it takes to fill the seats. */
static uint32_t draw_fitting(FileList files, const MatchLimits *limits, uint64_t seed,
                             Design drawn[MOST_LOCAL_SHIPS])
{
    Random random = {seed};
    uint32_t count = 0;
    while (files.count > 0 && count < MOST_LOCAL_SHIPS) {
        FileEntry *file = &files.items[random_below(&random, files.count)];
        Berth berth = berth_of_file(BERTH_SAVED, &file->path);
        *file = files.items[--files.count];
        berth_read(&berth, limits);
        if (berth.usable) {
            drawn[count++] = berth.design;
        }
    }
    return count;
}

/* Bots fly the list by seat. The player has the first, so a lone bot flies one of theirs. */
static void deal(BotFleet *fleet, const Design *own, uint32_t own_count, const MatchLimits *limits,
                 BotShips choice)
{
    const StockFleet stock = stock_fleet(&limits->catalogue, limits->max_parts, limits->max_cost);
    LIST_RESERVE(fleet->designs, MOST_LOCAL_SHIPS);
    fleet->designs.count = MOST_LOCAL_SHIPS;
    for (uint32_t seat = 0; seat < MOST_LOCAL_SHIPS; seat++) {
        const uint32_t turn = choice == BOT_SHIPS_BOTH ? seat / 2 : seat;
        if (choice == BOT_SHIPS_BOTH && seat % 2 == 0) {
            stock_design(stock.stocks[turn % stock.count], &fleet->designs.items[seat]);
        } else {
            fleet->designs.items[seat] = own[turn % own_count];
        }
    }
}

BotFleet bot_fleet_choose(const Hangar *hangar, const MatchLimits *limits, BotShips choice,
                          uint64_t seed)
{
    if (choice == BOT_SHIPS_STOCK) {
        return (BotFleet){0};
    }
    const FileList files = hangar_saved_files(hangar);
    BotFleet fleet = {.saved = files.count};
    Design *own = memory_allocate(MOST_LOCAL_SHIPS, sizeof *own);
    const uint32_t own_count = draw_fitting(files, limits, seed, own);
    if (own_count > 0) {
        deal(&fleet, own, own_count, limits, choice);
    }
    free(own);
    free(files.items);
    return fleet;
}
