#include "tests/support/bot_match.h"

#include "shared/game/match.h"
#include "shared/ship/stock.h"

void bot_match_start(BotMatch *match, uint64_t seed, uint32_t bot_count, uint32_t asteroid_count)
{
    MatchDef def = {.rules = rules_standard(),
                    .seed = seed,
                    .seat_count = bot_count,
                    .asteroid_count = asteroid_count};
    def.rules.round.warm_up_ticks = 0;
    *match = (BotMatch){.world = match_create(&def), .bot_count = bot_count};
    Design designs[STOCK_COUNT];
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        stock_design(stock, &designs[stock]);
    }
    Request joins[BOT_MATCH_MAX_BOTS];
    for (SeatId seat = 0; seat < bot_count; seat++) {
        match->bots[seat] = bot_create(seed * BOT_MATCH_MAX_BOTS + seat);
        joins[seat] = (Request){REQUEST_JOIN, seat, .design = &designs[seat % STOCK_COUNT]};
    }
    world_step(
        match->world,
        &(TickInputs){.pilots = match->inputs, .requests = joins, .request_count = bot_count});
}

void bot_match_run(BotMatch *match, int ticks)
{
    World *world = match->world;
    for (int tick = 0; tick < ticks; tick++) {
        for (SeatId seat = 0; seat < match->bot_count; seat++) {
            if (world_has_ship(world, seat)) {
                const BotView view = lookout_view(&match->lookout, world, seat);
                match->inputs[seat] = bot_fly(&match->bots[seat], &view);
            }
        }
        world_step(world, &(TickInputs){.pilots = match->inputs});
        for (uint32_t i = 0; i < world->events.count; i++) {
            match->event_counts[world->events.items[i].type]++;
        }
    }
}

void bot_match_free(BotMatch *match)
{
    world_destroy(match->world);
    lookout_free(&match->lookout);
}
