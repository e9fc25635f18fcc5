#include "shared/game/duel.h"

#include "shared/game/match.h"

void duel_init(Duel *duel, const DuelDef *def)
{
    MatchDef match = {.rules = *def->rules,
                      .seed = def->seed,
                      .seat_count = DUELLISTS,
                      .asteroid_count = def->asteroid_count};
    match.rules.round =
        (RoundRules){MODE_DEATHMATCH, .time_limit_ticks = LONGEST_DUEL_TICKS, .score_limit = 1,
                     .results_ticks = def->rules->round.results_ticks};
    *duel = (Duel){.world = match_create(&match), .result.winner = DUEL_DRAW};
    for (uint32_t side = 0; side < DUELLISTS; side++) {
        const SeatId seat = (SeatId)((def->seed + side) % DUELLISTS);
        duel->seats[side] = seat;
        duel->joins[seat] = (Request){REQUEST_JOIN, seat, .design = def->designs[side]};
        duel->bots[seat] = bot_create(random_scramble(def->seed) + seat);
        duel->bots[seat].skill = def->skills[side];
    }
}

void duel_free(Duel *duel)
{
    world_destroy(duel->world);
    lookout_free(&duel->lookout);
}

TickInputs duel_think(Duel *duel)
{
    for (SeatId seat = 0; seat < DUELLISTS; seat++) {
        duel->pilots[seat] = (PilotInput){0};
        if (world_has_ship(duel->world, seat)) {
            const BotView view = lookout_view(&duel->lookout, duel->world, seat);
            duel->pilots[seat] = bot_fly(&duel->bots[seat], &view);
        }
    }
    return (TickInputs){duel->pilots, duel->joins, duel->world->tick == 0 ? DUELLISTS : 0, NULL};
}

void duel_step(Duel *duel, const TickInputs *inputs)
{
    World *world = duel->world;
    world_step(world, inputs);
    const bool first_lives = world_has_ship(world, duel->seats[0]);
    const bool second_lives = world_has_ship(world, duel->seats[1]);
    if (!duel->over && (!first_lives || !second_lives || world->tick >= LONGEST_DUEL_TICKS)) {
        duel->over = true;
        duel->result = (DuelResult){first_lives == second_lives ? DUEL_DRAW : second_lives,
                                    (double)world->tick / TICKS_PER_SECOND};
    }
}

DuelResult duel_play(const DuelDef *def)
{
    Duel duel;
    duel_init(&duel, def);
    while (!duel.over) {
        const TickInputs inputs = duel_think(&duel);
        duel_step(&duel, &inputs);
    }
    duel_free(&duel);
    return duel.result;
}
