/* The log, the results and a replay are three accounts of one match, which must agree. */
#include "server/core/control.h"
#include "server/core/round_json.h"
#include "server/record/recorder.h"
#include "server/tools/verify_rounds.h"
#include "shared/game/credit.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static json_t *lines, *results;

static void keep_line(void *context, const char *event, const char *line, json_t *fields)
{
    (void)context, (void)line;
    json_t *copy = json_pack("{ss}", "event", event);
    json_object_update(copy, fields);
    json_array_append_new(lines, copy);
}

static void keep_result(void *context, const RoundReport *report, const PlayerList *players)
{
    (void)context;
    json_array_append_new(results, round_result_json(report, players));
}

static RigDef logged_def(void)
{
    lines = json_array();
    results = json_array();
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.round_ended = keep_result;
    def.log.write = keep_line;
    return def;
}

static void finish(Rig *rig)
{
    rig_destroy(rig);
    json_decref(lines);
    json_decref(results);
}

static bool says(const json_t *object, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value != NULL && strcmp(value, text) == 0;
}

static json_t *last_line(const char *event)
{
    for (size_t i = json_array_size(lines); i-- > 0;) {
        if (says(json_array_get(lines, i), "event", event)) {
            return json_array_get(lines, i);
        }
    }
    ck_abort_msg("there is no %s in the log", event);
    return NULL;
}

/* Up to the line that ends the round, so a winning kill that came after it would be missed. */
static ScoreCard add_up(const char *name)
{
    ScoreCard card = {0};
    for (size_t i = 0; !says(json_array_get(lines, i), "phase", "results"); i++) {
        const json_t *line = json_array_get(lines, i);
        ck_assert_ptr_nonnull(line);
        if (says(line, "event", "retire") && says(line, "name", name)) {
            card = (ScoreCard){0};
        } else if (json_is_true(json_object_get(line, "scored"))) {
            card.kills += says(line, "killer", name);
            card.deaths += says(line, "victim", name);
            const json_t *assists = json_object_get(line, "assists");
            for (size_t j = 0; j < json_array_size(assists); j++) {
                card.assists += says(json_array_get(assists, j), "name", name);
            }
        }
    }
    return card;
}

static void assert_log_adds_up_to(const json_t *result)
{
    const json_t *players = json_object_get(result, "players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        const ScoreCard card = add_up(json_string_value(json_object_get(player, "name")));
        ck_assert_int_eq(card.kills, json_integer_value(json_object_get(player, "kills")));
        ck_assert_int_eq(card.deaths, json_integer_value(json_object_get(player, "deaths")));
        ck_assert_int_eq(card.assists, json_integer_value(json_object_get(player, "assists")));
    }
}

static void assert_replay_gives_the_results(const FilePath *path)
{
    Error error;
    ReplayReader *reader = replay_open(path->text, &error);
    ReplayRounds rounds = {.records = replay_open(path->text, &error), .rounds = json_array()};
    ck_assert(replay_verify_watched(reader, replay_rounds_watch, &rounds).complete);
    ck_assert_msg(json_equal(rounds.rounds, results), "%s", json_dumps(rounds.rounds, 0));
    json_decref(rounds.rounds);
    replay_close(rounds.records);
    replay_close(reader);
}

static void run_until_a_result(Rig *rig)
{
    for (int half = 0; half < 1200 && json_array_size(results) == 0; half++) {
        rig_run(rig, 0.5);
    }
    ck_assert_uint_eq(json_array_size(results), 1);
}

START_TEST(the_log_and_the_replay_add_up_to_the_results)
{
    RigDef def = logged_def();
    def.server.bots = 8;
    def.server.bot_skill = BOT_HARD;
    def.server.rules.round = (RoundRules){.score_limit = 3, .results_ticks = 600};
    Rig *rig = rig_create(&def);
    rig_add_pilot(rig, GOOD_LINK);
    rig_run(rig, 2);
    Recorder *recorder = recorder_create(rig->server); /* in the middle of the fight */
    const FilePath path = path_format("%s/match.replay", scratch_folder());
    ck_assert(recorder_start(recorder, &path, &(Error){""}));
    rig_add_client(rig, (ClientDef){.name = "007\",\\ Ж"}, GOOD_LINK);
    rig_run(rig, 3);
    ck_assert(server_kick(rig->server, 2, REASON_KICKED, "out"));
    run_until_a_result(rig);
    recorder_destroy(recorder);

    const json_t *result = json_array_get(results, 0);
    const char *winner = json_string_value(json_object_get(last_line("round"), "winner"));
    ck_assert(winner != NULL && says(result, "winner", winner));
    ck_assert_uint_eq(add_up(winner).kills, 3);
    ck_assert(says(last_line("leave"), "name", "007\",\\ Ж"));
    assert_log_adds_up_to(result);
    assert_replay_gives_the_results(&path);
    finish(rig);
}

START_TEST(leaving_under_fire_as_a_round_is_ended_costs_no_death)
{
    RigDef def = logged_def();
    def.server.bots = 8;
    def.server.bot_skill = BOT_HARD;
    def.server.rules.round = (RoundRules){.results_ticks = 600};
    Rig *rig = rig_create(&def);
    const Client *client = rig_add_client(rig, (ClientDef){.name = "Ada"}, GOOD_LINK)->client;
    rig_run(rig, 2);
    const SeatId seat = client_status(client)->seat;
    const World *world = rig_world(rig);
    while (!world_has_ship(world, seat) || credit_killer(world, seat, 0) == NO_SEAT) {
        ck_assert_uint_lt(world->tick, 600ULL * TICKS_PER_SECOND);
        rig_run(rig, TICK_SECONDS);
    }
    ck_assert(server_kick(rig->server, 1, REASON_KICKED, "out"));
    server_end_round(rig->server);
    run_until_a_result(rig);
    ck_assert(json_is_true(json_object_get(last_line("death"), "left")));
    assert_log_adds_up_to(json_array_get(results, 0));
    finish(rig);
}

static bool (*real_poll)(Transport *transport, PeerEvent *event);
static bool as_relayed;

static bool poll_as_told(Transport *transport, PeerEvent *event)
{
    const bool found = real_poll(transport, event);
    event->relayed = as_relayed;
    return found;
}

START_TEST(a_refusal_vouches_for_an_address_unless_a_hub_gave_it)
{
    RigDef def = logged_def();
    def.server.password = "secret";
    Rig *rig = rig_create(&def);
    real_poll = rig->wiring.server->poll;
    rig->wiring.server->poll = poll_as_told;
    for (int relayed = 0; relayed < 2; relayed++) {
        as_relayed = relayed;
        rig_add_client(rig, (ClientDef){.name = "Eve", .password = "guess"}, GOOD_LINK);
        for (int i = 0; i < 100000 && rig_logged(rig, "refused") <= (uint32_t)relayed; i++) {
            rig_run(rig, 0.1);
        }
        const json_t *refusal = last_line("refusal");
        ck_assert(says(refusal, "reason", "bad_password") && says(refusal, "name", "Eve"));
        ck_assert(json_is_string(json_object_get(refusal, "address")));
        ck_assert(json_is_true(json_object_get(refusal, "verified")) == !relayed);
    }
    finish(rig);
}

TEST_MAIN(the_log_and_the_replay_add_up_to_the_results,
          leaving_under_fire_as_a_round_is_ended_costs_no_death,
          a_refusal_vouches_for_an_address_unless_a_hub_gave_it)
