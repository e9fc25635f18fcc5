/* Prints how matches of bots play, as in docs/matches.md, and fails if a target is missed. */
#include <stdio.h>

#include "shared/game/match.h"
#include "shared/ship/stock.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"
#include "tests/support/bot_match.h"

enum {
    MATCHES = 20,
    BOTS = 8,
    MATCH_TICKS = 5 * 60 * TICKS_PER_SECOND,
    DUELS = 200, /* for each pairing */
    LONGEST_DUEL_TICKS = 3 * 60 * TICKS_PER_SECOND,
};

typedef struct {
    Samples contacts_s, lives_s;
    uint32_t deaths, crashes, maimed;
} Tally;

typedef struct {
    uint64_t born_tick;
    uint32_t generation;
    bool met; /* it has hit a ship, or been hit */
    bool maimed;
} Life;

static void note_contact(Tally *tally, Life *life, uint64_t tick)
{
    if (!life->met) {
        LIST_APPEND(tally->contacts_s, (double)(tick - life->born_tick) * TICK_SECONDS);
    }
    life->met = true;
}

static void follow_events(Tally *tally, Life *lives, const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_HIT && event->victim != NO_SEAT && event->seat != NO_SEAT) {
            note_contact(tally, &lives[event->victim], world->tick);
            note_contact(tally, &lives[event->seat], world->tick);
        } else if (event->type == EVENT_DEATH) {
            const Life *life = &lives[event->victim];
            tally->deaths++;
            tally->crashes += event->cause == DEATH_CRASH;
            tally->maimed += life->maimed;
            LIST_APPEND(tally->lives_s, (double)(world->tick - life->born_tick) * TICK_SECONDS);
            if (!life->met) {
                LIST_APPEND(tally->contacts_s, INFINITY);
            }
        }
    }
}

static void play_match(Tally *tally, uint64_t seed)
{
    static BotMatch match;
    bot_match_start(&match, seed, BOTS, MATCH_DEFAULT_ASTEROIDS);
    World *world = match.world;
    world->def.rules.round.score_limit = 0;
    Life lives[BOTS] = {0};
    for (int tick = 0; tick < MATCH_TICKS; tick++) {
        for (SeatId seat = 0; seat < BOTS; seat++) {
            const uint32_t generation = world->generation[world_ship_body(world, seat)];
            const Airframe *airframe = &world->crafts[seat].airframe;
            if (generation != lives[seat].generation) {
                lives[seat] = (Life){.generation = generation, .born_tick = world->tick};
            }
            lives[seat].maimed = airframe->blocks.count < airframe->health.count;
        }
        bot_match_run(&match, 1);
        follow_events(tally, lives, world);
    }
    bot_match_free(&match);
}

typedef struct {
    int stock;
    BotSkill skill;
} Duellist;

/* To the first death: 1 if the first wins, 0 if it loses, and a half if both die or neither does.
 */
static double duel(uint64_t seed, Duellist first, Duellist second)
{
    static BotMatch match;
    const SeatId own = seed % 2; /* the second to spawn starts facing the other */
    const Duellist seated[] = {own == 0 ? first : second, own == 0 ? second : first};
    bot_match_start_in(&match, seed, 2, MATCH_DEFAULT_ASTEROIDS,
                       (int[]){seated[0].stock, seated[1].stock});
    match.bots[0].skill = seated[0].skill;
    match.bots[1].skill = seated[1].skill;
    for (int tick = 0; tick < LONGEST_DUEL_TICKS && match.event_counts[EVENT_DEATH] == 0; tick++) {
        bot_match_run(&match, 1);
    }
    const double result =
        (1 + world_has_ship(match.world, own) - world_has_ship(match.world, 1 - own)) / 2.0;
    bot_match_free(&match);
    return result;
}

static double share_won_by_skill(BotSkill better, BotSkill worse)
{
    double won = 0;
    for (int seed = 0; seed < DUELS; seed++) {
        const int stock = seed / 2 % STOCK_COUNT;
        won += duel((uint64_t)seed, (Duellist){stock, better}, (Duellist){stock, worse}) == 1;
    }
    return won / DUELS;
}

static void print_ships(void)
{
    double won[STOCK_COUNT] = {0};
    for (int a = 0; a < STOCK_COUNT; a++) {
        for (int b = a + 1; b < STOCK_COUNT; b++) {
            for (int seed = 0; seed < DUELS; seed++) {
                const double result =
                    duel((uint64_t)seed, (Duellist){a, BOT_NORMAL}, (Duellist){b, BOT_NORMAL});
                won[a] += result / (DUELS * (STOCK_COUNT - 1));
                won[b] += (1 - result) / (DUELS * (STOCK_COUNT - 1));
            }
        }
    }
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        char what[80];
        snprintf(what, sizeof what, "Duels that the %s wins against the other ships",
                 STOCK_NAMES[stock]);
        table_row(what, "at most 65%", won[stock] <= 0.65, "%.0f%%", 100 * won[stock]);
    }
}

int main(void)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= MATCHES; seed++) {
        play_match(&tally, seed);
    }
    const double contact_s = samples_finish(&tally.contacts_s).median;
    const double deaths = tally.deaths;
    table_begin("Balance");
    table_row("From spawning to the first hit, given or taken", "within 15 s at the median",
              contact_s <= 15, "%.1f s; a life lasts %.0f s", contact_s,
              samples_finish(&tally.lives_s).median);
    table_row("Deaths that are crashes", "under 15%", tally.crashes < 0.15 * deaths, "%.1f%% of %u",
              100 * tally.crashes / deaths, tally.deaths);
    table_row("Victims who had lost parts before", "most", tally.maimed > deaths / 2, "%.0f%%",
              100 * tally.maimed / deaths);
    const double hard = share_won_by_skill(BOT_HARD, BOT_EASY);
    table_row("Duels that hard wins against easy", "at least 80%", hard >= 0.8,
              "%.0f%%; hard against normal %.0f%%, normal against easy %.0f%%", 100 * hard,
              100 * share_won_by_skill(BOT_HARD, BOT_NORMAL),
              100 * share_won_by_skill(BOT_NORMAL, BOT_EASY));
    print_ships();
    return table_exit_status();
}
