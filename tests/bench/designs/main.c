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

#define PROGRAM "scripts/bench designs"
#define FINAL_SEEDS (UINT64_C(1) << 40) /* far past any that the search has used */

enum {
    ROUND_DUELS = 10,
    ROUND_MIX_DUELS = 250,
    FINALISTS = 8,
    MOST_ROUNDS = POOL_SIZE - STOCK_COUNT - FINALISTS,
    PATH_SIZE = 4096,
};

typedef struct {
    uint32_t rounds;
    uint32_t designs;
    uint32_t fresh_designs;
    uint32_t duels;
    uint64_t seed;
    const char *save_folder;
    const char *load_folder;
} Settings;

/* Place 0 is the fresh search's. */
static void name_file(char path[PATH_SIZE], const char *folder, ShipClass size, uint32_t place)
{
    snprintf(path, PATH_SIZE, "%s/%s-%u.json", folder, CLASS_NAMES[size], place);
}

/* Names it, and saves it if that was asked for. */
static void publish(const Settings *settings, ShipClass size, uint32_t place, Design *design)
{
    snprintf(design->name, sizeof design->name, "%s-%u", CLASS_NAMES[size], place);
    if (settings->save_folder == NULL) {
        return;
    }
    char path[PATH_SIZE];
    name_file(path, settings->save_folder, size, place);
    char *text = ship_file_text(design);
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    free(text);
}

static void load(const char *path, Design *design)
{
    Error error;
    if (!ship_file_load(path, design, &error)) {
        exit(command_fail(PROGRAM, EXIT_USAGE, &error));
    }
}

/* The stock ships, and the finalists of an earlier search if there are any. */
static void seed_pool(Pool *pool, ShipClass size, const char *folder)
{
    const StockFleet fleet = stock_fleet(&STANDARD_CATALOGUE, DESIGN_MAX_PARTS, CLASS_LIMITS[size]);
    for (uint32_t i = 0; i < fleet.count; i++) {
        Member member = {0};
        stock_design(fleet.stocks[i], &member.design);
        pool_add(pool, &member);
    }
    for (uint32_t place = 1; folder != NULL && place <= FINALISTS; place++) {
        char path[PATH_SIZE];
        Member member = {.evolved = true};
        name_file(path, folder, size, place);
        load(path, &member.design);
        pool_add(pool, &member);
    }
}

static void grow_pool(Pool *pool, const Settings *settings, ShipClass size)
{
    Search search = {CLASS_LIMITS[size], settings->designs, .random = {settings->seed}};
    for (uint32_t round = 1; round <= settings->rounds; round++) {
        const Member reply = search_best_reply(&search, pool);
        pool_add(pool, &reply);
        fprintf(stderr, "%s, round %u: the reply is %.0f%% of the mix\n", CLASS_NAMES[size], round,
                100 * pool->mix[pool->count - 1]);
    }
    free(search.ancestors.items);
}

/* The evolved ship that is most of the mix, or else does best against it; or POOL_SIZE. */
static uint32_t next_finalist(const Pool *pool, const bool promoted[POOL_SIZE])
{
    uint32_t best = POOL_SIZE;
    double most = -1;
    for (uint32_t i = 0; i < pool->count; i++) {
        const double claim = 10 * pool->mix[i] + pool_share_against_mix(pool, i);
        if (pool->members[i].evolved && !promoted[i] && claim > most) {
            best = i;
            most = claim;
        }
    }
    return best;
}

static void search_for_finalists(const Settings *settings, ShipClass size, Pool *final)
{
    static Pool pool;
    pool = (Pool){.duels = ROUND_DUELS, .mix_duels = ROUND_MIX_DUELS};
    seed_pool(&pool, size, settings->load_folder);
    grow_pool(&pool, settings, size);
    bool promoted[POOL_SIZE] = {false};
    for (uint32_t place = 1; place <= FINALISTS; place++) {
        const uint32_t next = next_finalist(&pool, promoted);
        if (next < POOL_SIZE) {
            promoted[next] = true;
            publish(settings, size, place, &pool.members[next].design);
            pool_add(final, &pool.members[next]);
        }
    }
    free(pool.results.items);
}

static void measure_class(const Settings *settings, ShipClass size, const Design *gun_wall,
                          DuelResults *all)
{
    static Pool final;
    final = (Pool){
        .duels = settings->duels, .asteroid_count = MATCH_DEFAULT_ASTEROIDS, .seed = FINAL_SEEDS};
    seed_pool(&final, size, settings->rounds == 0 ? settings->load_folder : NULL);
    if (settings->rounds > 0) {
        search_for_finalists(settings, size, &final);
    }

    Search fresh = {CLASS_LIMITS[size], settings->fresh_designs, .random = {~settings->seed}};
    Member challenger = search_best_reply(&fresh, &final);
    publish(settings, size, 0, &challenger.design);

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
    report_durations(&final.results, false);
    for (uint32_t i = 0; i < final.results.count; i++) {
        LIST_APPEND(*all, final.results.items[i]);
    }
    free(fresh.ancestors.items);
    free(final.results.items);
}

int main(int argc, char **argv)
{
    Settings settings = {0};
    int only = CLASS_COUNT;
    const Option options[] = {
        {"class", "NAME", "only this class", .choice = &only, .choices = CLASS_NAMES},
        {"rounds", "N", "best replies to add; 0 only measures", .count = &settings.rounds,
         .max = MOST_ROUNDS, .fallback = "16"},
        {"designs", "N", "to evolve for each of those", .count = &settings.designs, .min = 1,
         .max = 100000, .fallback = "100"},
        {"fresh", "N", "designs in the last, fresh search", .count = &settings.fresh_designs,
         .min = 1, .max = 100000, .fallback = "400"},
        {"duels", "N", "for each pairing that is reported", .count = &settings.duels, .min = 1,
         .max = 100000, .fallback = "200"},
        {"seed", "N", "of the search", .number = &settings.seed, .fallback = "1"},
        {"save", "FOLDER", "write the finalists and the fresh search's best there",
         .text = &settings.save_folder},
        {"load", "FOLDER", "begin with the finalists that were saved there",
         .text = &settings.load_folder},
    };
    const Command command = {.name = PROGRAM,
                             .version = "1",
                             .summary = "Searches for the best ships, and measures the balance.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    static Design gun_wall;
    load(FIXTURES "/ships/gun-wall.ship.json", &gun_wall);
    DuelResults all = {0};
    for (int size = 0; size < CLASS_COUNT; size++) {
        if (only == size || only == CLASS_COUNT) {
            measure_class(&settings, (ShipClass)size, &gun_wall, &all);
        }
    }
    table_begin("Together");
    report_durations(&all, true);
    free(all.items);
    return table_exit_status();
}
