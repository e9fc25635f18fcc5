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

static Defeat defeat_of(DeathCause cause, Disablement disablement)
{
    static const Defeat WHEN_DISABLED[DISABLEMENT_COUNT] = {[DISABLED_STEERING] = DEFEAT_STEERING,
                                                            [DISABLED_WEAPONS] = DEFEAT_WEAPONS,
                                                            [DISABLED_FUEL] = DEFEAT_FUEL};
    return disablement != NOT_DISABLED ? WHEN_DISABLED[disablement]
           : cause == DEATH_SHOT       ? DEFEAT_CORE
           : cause == DEATH_CRASH      ? DEFEAT_CRASH
                                       : DEFEAT_GAVE_UP;
}

static void note_damage(const World *world, SeatId seat, DuelDamage *damage)
{
    const uint32_t tick = (uint32_t)world->tick;
    const BodyId body = world_ship_body(world, seat);
    const uint16_t core = world->seats[seat].blueprint->core;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        uint16_t part = NO_PART;
        if (event->type == EVENT_PART_LOST && event->body == body && event->part != core) {
            part = event->part;
        } else if (event->type == EVENT_DEATH && event->victim == seat) {
            damage->defeat = defeat_of(event->cause, world->ships[seat].disablement);
            /* The core of an abandoned ship goes too, but shows no weakness of the design. */
            part = event->cause == DEATH_SHOT || event->cause == DEATH_CRASH ? core : NO_PART;
        }
        if (part != NO_PART) {
            damage->ticks[part] = tick;
            damage->first_tick = damage->first_tick != 0 ? damage->first_tick : tick;
        }
    }
}

void duel_step(Duel *duel, const TickInputs *inputs)
{
    World *world = duel->world;
    world_step(world, inputs);
    for (uint32_t side = 0; side < DUELLISTS && !duel->over; side++) {
        note_damage(world, duel->seats[side], &duel->damage[side]);
    }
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
