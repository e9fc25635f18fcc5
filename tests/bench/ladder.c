/* What the leaderboard costs when it is full, and a round has 1,024 pilots. It works in the present
 * folder. */
#include <time.h>

#include "server/ladder/sqlite/sqlite_store.h"
#include "tests/server/ladder/rounds.h"

enum {
    PILOTS = 1024
};

static clock_t began;

static void print_lap(const char *what, const char *where)
{
    printf("| %s | %s | %.1f ms |\n", what, where,
           1e3 * (double)(clock() - began) / CLOCKS_PER_SEC);
    began = clock();
}

static LadderRound crowded_round(uint32_t first)
{
    static PlayerReport players[PILOTS];
    for (uint32_t i = 0; i < PILOTS; i++) {
        players[i] = pilot((first + i) * 2654435761U, i % 25);
    }
    began = clock();
    return round_of(won_by(NO_SEAT), players, PILOTS, first);
}

static bool measure(LadderStore *store, Error *error)
{
    bool good = true;
    for (uint32_t first = 0; good && first < LADDER_MOST_PLAYERS; first += PILOTS) {
        LadderRound round = crowded_round(first);
        good = store->add_round(store, &round, error);
        ladder_round_free(&round);
    }
    puts("| Work | Thread | Processor time |\n|---|---|---|");
    LadderRound round = crowded_round(2 * LADDER_MOST_PLAYERS);
    print_lap("Handing the round over", "The tick's");
    good = good && store->add_round(store, &round, error);
    print_lap("Rating and saving it", "Its own");
    Board *board = NULL;
    if (good && store->load(store, &board, error)) {
        board_finish(board, &round);
        print_lap("Reading the board again", "Its own");
        board_find(board, "Nobody", &(Error){""});
        print_lap("`rank` of a name", "The tick's");
        good = store->forget(store, round.entries.items[0].key, error);
        print_lap("`forget`", "Its own");
        board_release(board);
    }
    ladder_round_free(&round);
    return good && board != NULL;
}

int main(void)
{
    const FilePath folder = path_format("ladder-bench");
    const FilePath file = path_format("%s/leaderboard.db", folder.text);
    LadderStore *store = sqlite_store_create(&folder, LADDER_MOST_PLAYERS);
    Error error;
    const bool good =
        folder_create(&folder, &error) && file_remove(&file, &error) && measure(store, &error);
    store->destroy(store);
    if (!good) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    printf("\nThe file has %.1f MB.\n", (double)file_size(&file) / 1e6);
    return EXIT_SUCCESS;
}
