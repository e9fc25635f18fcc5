#include "tests/support/bot_match.h"

#include "shared/ship/stock.h"

void bot_match_start(BotMatch *match, uint64_t seed, uint32_t bot_count, uint32_t asteroid_count)
{
    int stocks[BOT_MATCH_MAX_BOTS];
    for (SeatId seat = 0; seat < bot_count; seat++) {
        stocks[seat] = (int)(seat % CLASSIC_STOCK_COUNT);
    }
    bot_match_start_in(match, seed, bot_count, asteroid_count, stocks);
}

void bot_match_start_in(BotMatch *match, uint64_t seed, uint32_t bot_count, uint32_t asteroid_count,
                        const int *stocks)
{
    const MatchDef def = {.rules = rules_standard(),
                          .seed = seed,
                          .seat_count = bot_count,
                          .asteroid_count = asteroid_count};
    bot_match_start_with(match, def, stocks);
}

void bot_match_start_with(BotMatch *match, MatchDef def, const int *stocks)
{
    const uint32_t bot_count = def.seat_count;
    def.rules.round.warm_up_ticks = 0;
    *match = (BotMatch){.world = match_create(&def), .bot_count = bot_count};
    Design designs[STOCK_COUNT];
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        stock_design(stock, &designs[stock]);
    }
    Request joins[BOT_MATCH_MAX_BOTS];
    for (SeatId seat = 0; seat < bot_count; seat++) {
        match->bots[seat] = bot_create(def.seed * BOT_MATCH_MAX_BOTS + seat);
        joins[seat] = (Request){REQUEST_JOIN, seat, .design = &designs[stocks[seat]]};
    }
    world_step(
        match->world,
        &(TickInputs){.pilots = match->inputs, .requests = joins, .request_count = bot_count});
}

void bot_match_think(BotMatch *match)
{
    for (SeatId seat = 0; seat < match->bot_count; seat++) {
        if (world_has_ship(match->world, seat)) {
            const BotView view = lookout_view(&match->lookout, match->world, seat);
            match->inputs[seat] = bot_fly(&match->bots[seat], &view);
        }
    }
}

void bot_match_step(BotMatch *match)
{
    world_step(match->world, &(TickInputs){.pilots = match->inputs});
    for (uint32_t i = 0; i < match->world->events.count; i++) {
        match->event_counts[match->world->events.items[i].type]++;
    }
}

void bot_match_run(BotMatch *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        bot_match_think(match);
        bot_match_step(match);
    }
}

void bot_match_free(BotMatch *match)
{
    world_destroy(match->world);
    lookout_free(&match->lookout);
}
