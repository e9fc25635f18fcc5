/* Searches each class for its best designs, prints the tables of docs/balance.md, and fails if a
 * target is missed. The method is the double oracle: solve the pool for its best mix, evolve the
 * best reply to that, add it to the pool, and go round again. */
#include <stdio.h>

#include "protocol/files/ship_file.h"
#include "shared/game/match.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/classes.h"
#include "tests/bench/designs/report.h"
#include "tests/bench/designs/search.h"
#include "tests/net/table.h"

#define FINAL_SEEDS (UINT64_C(1) << 40) /* far past any that the search has used */

enum {
    ROUND_DESIGNS = 75,
    ROUND_DUELS = 10,
    ROUND_MIX_DUELS = 250,
    FINALISTS = 7,
};

typedef struct {
    uint32_t rounds;
    uint32_t fresh_designs;
    uint32_t duels;
    uint64_t seed;
    const char *folder;
} Settings;

static void save(const Settings *settings, const Design *design)
{
    if (settings->folder == NULL) {
        return;
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.json", settings->folder, design->name);
    char *text = ship_file_text(design);
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    free(text);
}

/* It starts from the fighter alone, so what it finds owes nothing to the later stock ships. */
static void grow_pool(Pool *pool, const Settings *settings, ShipClass size)
{
    Search search = {CLASS_LIMITS[size], ROUND_DESIGNS, .random = {settings->seed}};
    Member member = {0};
    stock_design(STOCK_FIGHTER, &member.design);
    pool_add(pool, &member);
    for (uint32_t round = 1; round <= settings->rounds; round++) {
        member = search_best_reply(&search, pool);
        snprintf(member.design.name, DESIGN_NAME_SIZE, "%s-%u", CLASS_NAMES[size], round);
        save(settings, &member.design);
        pool_add(pool, &member);
        fprintf(stderr, "%s is %.0f%% of the mix\n", member.design.name, 100 * pool->mix[round]);
    }
    free(search.ancestors.items);
}

/* The greatest in the mix, and then those that do best against it. */
static void promote_finalists(const Pool *pool, Pool *final)
{
    bool promoted[POOL_SIZE] = {true}; /* the fighter */
    for (uint32_t place = 0; place < FINALISTS && place + 1 < pool->count; place++) {
        uint32_t best = 0;
        double most = -1;
        for (uint32_t i = 0; i < pool->count; i++) {
            const double claim = 10 * pool->mix[i] + pool_share_against_mix(pool, i);
            best = !promoted[i] && claim > most ? i : best;
            most = best == i && !promoted[i] ? claim : most;
        }
        promoted[best] = true;
        pool_add(final, &pool->members[best]);
    }
}

static void measure_class(const Settings *settings, ShipClass size, const Design *gun_wall)
{
    static Pool pool;
    static Pool final;
    pool = (Pool){.duels = ROUND_DUELS, .mix_duels = ROUND_MIX_DUELS};
    final = (Pool){
        .duels = settings->duels, .asteroid_count = MATCH_DEFAULT_ASTEROIDS, .seed = FINAL_SEEDS};
    grow_pool(&pool, settings, size);
    const StockFleet fleet = stock_fleet(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[size]);
    for (uint32_t i = 0; i < fleet.count; i++) {
        Member member = {0};
        stock_design(fleet.stocks[i], &member.design);
        pool_add(&final, &member);
    }
    promote_finalists(&pool, &final);

    Search fresh = {CLASS_LIMITS[size], settings->fresh_designs, .random = {~settings->seed}};
    Member challenger = search_best_reply(&fresh, &final);
    snprintf(challenger.design.name, DESIGN_NAME_SIZE, "%s-fresh", CLASS_NAMES[size]);
    save(settings, &challenger.design);

    report_members(&final);
    table_begin(CLASS_NAMES[size]);
    report_cycle(&final);
    report_challenger(&final, &challenger.design);
    report_spending(&final);
    report_stock(&final);
    if (size == CLASS_HEAVY) {
        report_gun_wall(&final, gun_wall);
    }
    report_skills(&final);
    report_durations(&final);
    free(fresh.ancestors.items);
    free(pool.results.items);
    free(final.results.items);
}

int main(int argc, char **argv)
{
    Settings settings = {0};
    int only = CLASS_COUNT;
    const Option options[] = {
        {"class", "NAME", "only this class", .choice = &only, .choices = CLASS_NAMES},
        {"rounds", "N", "best replies to add, each from 75 designs", .count = &settings.rounds,
         .min = 1, .max = POOL_SIZE - 1, .fallback = "20"},
        {"fresh", "N", "designs in the last, fresh search", .count = &settings.fresh_designs,
         .min = 1, .max = 100000, .fallback = "400"},
        {"duels", "N", "for each pairing that is reported", .count = &settings.duels, .min = 1,
         .max = 100000, .fallback = "200"},
        {"seed", "N", "of the search", .number = &settings.seed, .fallback = "1"},
        {"save", "FOLDER", "write each best reply there, as a ship file", .text = &settings.folder},
    };
    const Command command = {.name = "scripts/bench designs",
                             .version = "1",
                             .summary = "Searches for the best ships, and measures the balance.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    static Design gun_wall;
    Error error;
    if (!ship_file_load(FIXTURES "/ships/gun-wall.ship.json", &gun_wall, &error)) {
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    for (int size = 0; size < CLASS_COUNT; size++) {
        if (only == size || only == CLASS_COUNT) {
            measure_class(&settings, (ShipClass)size, &gun_wall);
        }
    }
    return table_exit_status();
}
