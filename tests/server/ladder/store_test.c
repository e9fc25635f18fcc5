#include <sqlite3.h>
#include <uv.h>

#include "server/ladder/sqlite/sqlite_store.h"
#include "tests/server/ladder/rounds.h"
#include "tests/support/suite.h"

static Error error;

static FilePath file_path(void)
{
    return path_format("%s/leaderboard.db", scratch_folder());
}

static LadderStore *open_store(uint32_t most_players)
{
    const FilePath folder = path_format("%s", scratch_folder());
    return sqlite_store_create(&folder, most_players);
}

static bool add_duel(LadderStore *store, uint32_t winner, uint32_t loser, int64_t time)
{
    PlayerReport players[] = {pilot(winner, 3), pilot(loser, 1)};
    LadderRound round = round_of(won_by(winner), players, 2, time);
    const bool added = store->add_round(store, &round, &(Error){""});
    ladder_round_free(&round);
    return added;
}

/* By a store of its own, as after a restart. */
static Board *read_board(void)
{
    LadderStore *store = open_store(LADDER_MOST_PLAYERS);
    Board *board = NULL;
    ck_assert_msg(store->load(store, &board, &error), "%s", error.message);
    store->destroy(store);
    board_finish(board, &(LadderRound){0});
    return board;
}

static uint64_t rounds_of(const char *who)
{
    Board *board = read_board();
    const Standing *standing = board_find(board, who, &error);
    const uint64_t rounds = standing != NULL ? standing->totals.rounds : 0;
    board_release(board);
    return rounds;
}

typedef struct {
    char bytes[1 << 18];
    size_t size;
} Contents;

static void read_contents(const char *path, Contents *contents)
{
    FILE *file = file_open(path, &error);
    ck_assert_ptr_nonnull(file);
    contents->size = fread(contents->bytes, 1, sizeof contents->bytes, file);
    ck_assert(feof(file));
    fclose(file);
}

static void write_contents(Contents *contents)
{
    const FilePath path = file_path();
    ck_assert(file_write(&path, contents->bytes, contents->size, &error));
}

static bool file_holds(const void *part, size_t size)
{
    static Contents contents;
    read_contents(file_path().text, &contents);
    for (size_t i = 0; i + size <= contents.size; i++) {
        if (memcmp(contents.bytes + i, part, size) == 0) {
            return true;
        }
    }
    return false;
}

static void run_sql(const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_open(file_path().text, &database);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

START_TEST(a_file_of_format_1_opens_whole_and_takes_more_rounds)
{
    static Contents fixture;
    read_contents(FIXTURES "/format-1.leaderboard.db", &fixture);
    write_contents(&fixture);
    LadderStore *store = open_store(LADDER_MOST_PLAYERS);
    ck_assert(add_duel(store, 1, 2, 0));
    store->destroy(store);
    Board *board = read_board();
    json_t *found = board_json(board, 0, 1);
    json_t *expected = json_loads(
        "{\"total\": 5, \"offset\": 0, \"players\": [{\"rank\": 1, \"id\": \"0123456789ab\","
        "\"name\": \"Ада'); --\", \"rating\": 1612, \"deviation\": 64, \"provisional\": false,"
        "\"rounds\": 31, \"wins\": 9, \"kills\": 204, \"deaths\": 150, \"assists\": 47,"
        "\"seconds\": 12345.5, \"last_seen\": 1798000000}]}",
        0, NULL);
    ck_assert_msg(json_equal(found, expected), "%s", json_dumps(found, 0));
    const char *const order[] = {"Ада'); --", "Lucky", "Pilot-1", "Pilot-2", "Survivor"};
    for (uint32_t i = 0; i < COUNT_OF(order); i++) {
        ck_assert_str_eq(board->standings.items[i].name, order[i]);
    }
    json_decref(found);
    json_decref(expected);
    board_release(board);
}

START_TEST(a_round_that_is_saved_twice_counts_once_and_so_does_a_key_with_two_seats)
{
    PlayerReport players[] = {pilot(1, 3), pilot(2, 1), pilot(1, 2)};
    players[2].seat = 9;
    LadderRound round = round_of(won_by(9), players, 3, 0);
    LadderStore *store = open_store(LADDER_MOST_PLAYERS);
    ck_assert(store->add_round(store, &round, &error) && store->add_round(store, &round, &error));
    store->destroy(store);
    ladder_round_free(&round);
    Board *board = read_board();
    const Totals totals = board_find(board, "pilot-1", &error)->totals;
    ck_assert(totals.rounds == 1 && totals.wins == 1 && totals.kills == 5 && totals.deaths == 2);
    board_release(board);
}

static void assert_refused_and_untouched(const char *why)
{
    static Contents before;
    static Contents after;
    read_contents(file_path().text, &before);
    LadderStore *store = open_store(LADDER_MOST_PLAYERS);
    Board *board = NULL;
    ck_assert(!store->load(store, &board, &error) && board == NULL);
    assert_contains(error.message, why);
    ck_assert(!add_duel(store, 1, 2, 0) && !store->forget(store, pilot(1, 0).public_key, &error));
    store->destroy(store);
    read_contents(file_path().text, &after);
    ck_assert(before.size == after.size && memcmp(before.bytes, after.bytes, after.size) == 0);
}

START_TEST(a_later_damaged_or_foreign_file_is_refused_and_left_alone)
{
    static Contents contents;
    read_contents(FIXTURES "/format-1.leaderboard.db", &contents);
    write_contents(&contents);
    LadderStore *running = open_store(LADDER_MOST_PLAYERS);
    ck_assert(add_duel(running, 1, 2, 0));
    run_sql("PRAGMA user_version = 2");
    ck_assert(!add_duel(running, 1, 2, 0));
    running->destroy(running);
    assert_refused_and_untouched("format 2");
    run_sql("PRAGMA application_id = 0");
    assert_refused_and_untouched("another program's");

    memset(contents.bytes + 4096, 0xee, 100); /* the second page */
    write_contents(&contents);
    assert_refused_and_untouched("damaged");
    memset(contents.bytes, 'x', 100);
    write_contents(&contents);
    assert_refused_and_untouched("damaged");
}

START_TEST(a_forgotten_players_key_and_name_are_nowhere_in_the_file)
{
    static PlayerReport players[300]; /* enough to split pages */
    LadderStore *store = open_store(LADDER_MOST_PLAYERS);
    for (uint32_t count = 100; count <= COUNT_OF(players); count += 100) {
        for (uint32_t i = 0; i < count; i++) {
            players[i] = pilot(1000 + i * 7919 % 1000, i);
        }
        LadderRound round = round_of(won_by(0), players, count, 0);
        ck_assert(store->add_round(store, &round, &error));
        ladder_round_free(&round);
    }
    for (const PlayerReport *player = players; player < players + 8; player++) {
        ck_assert(file_holds(player->public_key, PUBLIC_KEY_SIZE));
        ck_assert(store->forget(store, player->public_key, &error));
        ck_assert(!file_holds(player->public_key, PUBLIC_KEY_SIZE));
        ck_assert(!file_holds(player->name, strlen(player->name)));
    }
    store->destroy(store);
    ck_assert_uint_eq(rounds_of(players[8].name), 3);
    FileList files = {0};
    const FilePath folder = path_format("%s", scratch_folder());
    folder_list(&folder, "", &files);
    ck_assert_uint_eq(files.count, 1);
    free(files.items);
}

START_TEST(throwaway_keys_displace_one_another_and_no_regular)
{
    LadderStore *store = open_store(6);
    ck_assert(add_duel(store, 1, 2, 100));
    run_sql("UPDATE players SET ticks = 60 * 3600");
    for (uint32_t i = 10; i < 30; i += 2) {
        ck_assert(add_duel(store, i, i + 1, 100 + i));
    }
    store->destroy(store);
    Board *board = read_board();
    ck_assert_uint_eq(board->standings.count, 6);
    board_release(board);
    ck_assert(rounds_of("Pilot-2") == 1 && rounds_of("Pilot-26") == 1 &&
              rounds_of("Pilot-25") == 0);
}

/* Like the ladder, it offers a round until it is taken: SQLite's lock does not take turns. */
static void add_twenty_duels(void *store)
{
    for (int added = 0; added < 20;) {
        added += add_duel(store, 1, 2, 0);
    }
}

START_TEST(stores_that_share_a_file_lose_none_of_each_others_rounds)
{
    LadderStore *stores[3];
    uv_thread_t threads[3];
    Board *board = NULL;
    for (int i = 0; i < 3; i++) {
        stores[i] = open_store(LADDER_MOST_PLAYERS);
        ck_assert_int_eq(uv_thread_create(&threads[i], add_twenty_duels, stores[i]), 0);
    }
    for (int i = 0; i < 3; i++) {
        uv_thread_join(&threads[i]);
    }
    ck_assert_uint_eq(rounds_of("Pilot-1"), 60);
    for (int round = 0; round < 2; round++) {
        ck_assert(add_duel(stores[1], 1, 2, 0) && stores[0]->load(stores[0], &board, &error));
        ck_assert_uint_eq(board->standings.items[0].totals.rounds, 61 + round);
        board_release(board);
        ck_assert(stores[0]->load(stores[0], &board, &error) && board == NULL);
    }
    for (int i = 0; i < 3; i++) {
        stores[i]->destroy(stores[i]);
    }
}

TEST_MAIN(a_file_of_format_1_opens_whole_and_takes_more_rounds,
          a_round_that_is_saved_twice_counts_once_and_so_does_a_key_with_two_seats,
          a_later_damaged_or_foreign_file_is_refused_and_left_alone,
          a_forgotten_players_key_and_name_are_nowhere_in_the_file,
          throwaway_keys_displace_one_another_and_no_regular,
          stores_that_share_a_file_lose_none_of_each_others_rounds)
