/* The leaderboard of a real match, as its players, its console and its other accounts see it. */
#include "server/core/round_json.h"
#include "server/ladder/sqlite/sqlite_store.h"
#include "server/tools/verify_rounds.h"
#include "tests/server/admin/office.h"
#include "tests/server/ladder/rounds.h"
#include "tests/support/suite.h"

static Office office;
static Ladder *ladder;
static json_t *results;
static Error error;

/* The rig's guests have one address, and so would not be rated against one another. */
static void keep_round(void *context, const RoundReport *report, const PlayerList *players)
{
    (void)context;
    json_array_append_new(results, round_result_json(report, players));
    for (uint32_t i = 0; i < players->count; i++) {
        players->items[i].address = address_ipv4(0x0a000100 + i, 1);
    }
    ladder_add_round(ladder, report, players);
}

static LadderStore *open_store(void)
{
    const FilePath folder = path_format("%s", scratch_folder());
    return sqlite_store_create(&folder, LADDER_MOST_PLAYERS);
}

static void open_match(uint32_t bots, RoundRules rules)
{
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.bots = bots;
    def.server.bot_skill = BOT_HARD;
    def.server.rules.round = rules;
    def.server.round_ended = keep_round;
    results = json_array();
    office_open(&office, &def);
    office.admin->ladder = ladder = ladder_create(open_store(), (EventLog){0});
    ck_assert(ladder_flush(ladder, &error));
}

static void close_match(void)
{
    office_close(&office);
    ladder_destroy(ladder);
    json_decref(results);
}

static void finish_round(void)
{
    const size_t ended = json_array_size(results);
    for (int i = 0; i < 6000 && json_array_size(results) == ended; i++) {
        rig_run(office.rig, 0.1);
    }
    ck_assert(json_array_size(results) > ended && ladder_flush(ladder, &error));
    rig_run(office.rig, 0.5);
}

static double figure(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "%s is no number", key);
    return json_number_value(json_object_get(object, key));
}

/* Of one player's figure, over all the results; with NULL, how many they are in. */
static double sum_of(const char *name, const char *key)
{
    double sum = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *players = json_object_get(json_array_get(results, i), "players");
        for (size_t j = 0; j < json_array_size(players); j++) {
            const json_t *player = json_array_get(players, j);
            if (strcmp(json_string_value(json_object_get(player, "name")), name) == 0) {
                sum += key != NULL ? figure(player, key) : 1;
            }
        }
    }
    return sum;
}

static void assert_totals_match_the_results(const json_t *row)
{
    const char *name = json_string_value(json_object_get(row, "name"));
    const char *const keys[] = {"kills", "deaths", "assists", "seconds"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        ck_assert_double_eq_tol(figure(row, keys[i]), sum_of(name, keys[i]), 1e-4);
    }
    int wins = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        wins += json_equal(json_object_get(json_array_get(results, i), "winner"),
                           json_object_get(row, "name"));
    }
    ck_assert(figure(row, "rounds") == sum_of(name, NULL) && figure(row, "wins") == wins);
}

static json_t *rounds_in_replay(const char *path)
{
    ReplayReader *reader = replay_open(path, &error);
    ReplayRounds rounds = {.records = replay_open(path, &error), .rounds = json_array()};
    ck_assert(replay_verify_watched(reader, replay_rounds_watch, &rounds).complete);
    replay_close(rounds.records);
    replay_close(reader);
    return rounds.rounds;
}

static Guest *add_pilot(const char *name)
{
    Guest *guest = rig_add_pilot(office.rig, GOOD_LINK);
    rig_run(office.rig, 0.5);
    client_rename(guest->client, guest->def.name = name);
    return guest;
}

START_TEST(totals_add_up_to_the_results_and_the_replay_with_leavers_and_rejoiners)
{
    open_match(6, (RoundRules){.time_limit_ticks = 50 * TICKS_PER_SECOND, .results_ticks = 120});
    const FilePath replay = path_format("%s/match.replay", scratch_folder());
    ck_assert(recorder_start(office.admin->recorder, &replay, &error));
    add_pilot("Stayer");
    Guest *rejoiner = add_pilot("Rejoiner");
    Guest *leaver = add_pilot("Leaver");
    rig_run(office.rig, 35);
    client_leave(rejoiner->client);
    rig_run(office.rig, 5);
    office_rejoin(&office, rejoiner);
    client_leave(leaver->client);
    finish_round();
    ck_assert_double_eq_tol(sum_of("Stayer", "seconds"), 50, 0.5);
    ck_assert_double_eq_tol(sum_of("Rejoiner", "seconds"), 50 - 0.5 - 5, 0.5);
    ck_assert_double_eq_tol(sum_of("Leaver", "seconds"), 0.5 + 35 + 5 + 0.5, 0.5);
    finish_round();

    ck_assert(office_command(&office, "--json top"));
    json_t *top = json_loads(office.reply, 0, NULL);
    double events = 0;
    ck_assert(figure(top, "total") == 3);
    for (size_t i = 0; i < 3; i++) {
        const json_t *row = json_array_get(json_object_get(top, "players"), i);
        assert_totals_match_the_results(row);
        events += figure(row, "kills") + figure(row, "deaths");
    }
    ck_assert_double_gt(events, 0);
    json_t *recorded = json_incref(results);
    close_match();
    json_t *replayed = rounds_in_replay(replay.text);
    ck_assert(json_equal(replayed, recorded));
    json_decref(replayed);
    json_decref(recorded);
    json_decref(top);
}

static void win_round(const Guest *guest)
{
    ((World *)rig_world(office.rig))->seats[guest_seat(guest)].score = 5;
    rig_run(office.rig, 10);
    server_end_round(office.rig->server);
    finish_round();
}

START_TEST(a_game_is_sent_the_board_and_an_old_one_is_told_its_rating_once)
{
    open_match(0, (RoundRules){.results_ticks = 600});
    Guest *ada = office_join(&office, "Ada");
    Guest *old =
        rig_add_client(office.rig, (ClientDef){.name = "Old", .newest_protocol = 1}, GOOD_LINK);
    assert_contains(office_type(&office, ada, "/top"), "nobody has finished a round");
    ck_assert_uint_eq(client_leaderboard(ada->client)->player_count, 0);
    rig_run(office.rig, 20);
    win_round(ada);

    const Leaderboard *board = client_leaderboard(ada->client);
    ck_assert(board->top_count == 2 && board->own.wins == 1 && board->rated_round == 1);
    ck_assert_str_eq(board->top[1].name, "Old");
    ck_assert_str_eq(leaderboard_change_text(board).text, "Your rating: 1662? (+162), rank 1 of 2");
    ck_assert_ptr_null(client_leaderboard(old->client));
    assert_contains(office_hear(&office, old), "Your rating: 1338? (-162), rank 2 of 2");
    ck_assert_str_eq(office_type(&office, old, "/top"), "1. Ada (1662?), 2. Old (1338?)\n");
    assert_contains(office_type(&office, old, "/rank"), "2. Old, 1338?: won 0 of 1, kills 0");
    assert_contains(office_type(&office, old, "/rank ADA"), "1. Ada, 1662?");
    office_hear(&office, old);
    ck_assert(office_command(&office, "forget ada"));
    ck_assert_str_eq(office_hear(&office, old), "");
    ck_assert_uint_eq(client_leaderboard(ada->client)->own.rank, 0);
    close_match();
}

START_TEST(a_player_may_forget_only_themself_and_stays_out_of_the_round_in_play)
{
    open_match(0, (RoundRules){.results_ticks = 60});
    Guest *ada = office_join(&office, "Ada");
    Guest *bob = office_join(&office, "Bob");
    win_round(ada);
    rig_run(office.rig, 2);
    assert_contains(office_type(&office, bob, "/forget Ada"), "only admins");
    assert_contains(office_type(&office, bob, "/forget me"), "/forget me confirm");
    ck_assert(office_command(&office, "rank Bob"));
    assert_contains(office_type(&office, bob, "/forget me confirm"), "are erased");
    win_round(ada);
    ck_assert(!office_command(&office, "rank Bob") && office_command(&office, "rank Ada"));
    assert_contains(office.reply, "won 2 of 2");
    rig_run(office.rig, 2);
    win_round(ada);
    ck_assert(office_command(&office, "rank Bob"));
    assert_contains(office.reply, "won 0 of 1");
    close_match();
}

START_TEST(a_name_that_two_have_had_is_not_guessed_at)
{
    open_match(0, (RoundRules){0});
    PlayerReport twins[] = {pilot(1, 3), pilot(2, 1)};
    strcpy(twins[1].name, "PILOT-1");
    const RoundReport report = won_by(1);
    ladder_add_round(ladder, &report, &(PlayerList){twins, 2, 2});
    ck_assert(ladder_flush(ladder, &error) && !office_command(&office, "forget Pilot-1"));
    char command[32];
    snprintf(command, sizeof command, "forget %.12s", strstr(office.reply, "id: ") + 4);
    ck_assert(office_command(&office, command) && office_command(&office, "rank Pilot-1"));
    assert_contains(office.reply, "1. PILOT-1");
    close_match();
}

static bool (*real_add_round)(LadderStore *store, LadderRound *round, Error *why);
static atomic_bool disk_is_full;
static atomic_int warnings;

/* The worst kind of failure: the round is saved all the same. */
static bool add_round_or_fail(LadderStore *store, LadderRound *round, Error *why)
{
    return real_add_round(store, round, why) && (!disk_is_full || error_set(why, "disk is full"));
}

static void count_warning(void *context, const char *event, const char *line, json_t *fields)
{
    (void)context, (void)line, (void)fields;
    warnings += strcmp(event, "warning") == 0;
}

START_TEST(rounds_wait_out_a_full_disk_with_one_warning_and_each_counts_once)
{
    LadderStore *store = open_store();
    real_add_round = store->add_round;
    store->add_round = add_round_or_fail;
    disk_is_full = true;
    ladder = ladder_create(store, (EventLog){count_warning, NULL});
    PlayerReport players[] = {pilot(1, 3), pilot(2, 1)};
    const RoundReport report = won_by(1);
    for (int i = 0; i < 3; i++) {
        ladder_add_round(ladder, &report, &(PlayerList){players, 2, 2});
        ck_assert(!ladder_flush(ladder, &error));
    }
    disk_is_full = false;
    ck_assert(ladder_flush(ladder, &error) && warnings == 1);
    Board *board = ladder_board(ladder, &error);
    ck_assert_uint_eq(board->standings.items[0].totals.wins, 3);
    board_release(board);
    ladder_destroy(ladder);
}

TEST_MAIN(totals_add_up_to_the_results_and_the_replay_with_leavers_and_rejoiners,
          a_game_is_sent_the_board_and_an_old_one_is_told_its_rating_once,
          a_player_may_forget_only_themself_and_stays_out_of_the_round_in_play,
          a_name_that_two_have_had_is_not_guessed_at,
          rounds_wait_out_a_full_disk_with_one_warning_and_each_counts_once)
