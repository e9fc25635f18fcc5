/* Trying a ship as a player does: the test flight, duels, rebuilding in a match, and bots' ships.
 */
#include <uv.h>

#include "protocol/files/ship_file.h"
#include "server/core/control.h"
#include "tests/client/screens/frames.h"
#include "tests/net/rig.h"
#include "tests/support/designs.h"

static Shell *shell;
static Screens *screens;

#define AWAIT(seconds, condition)                                                   \
    for (int frame = 0; !(condition); frame++) {                                    \
        ck_assert_msg(frame < (seconds)*TICKS_PER_SECOND, "never: %s", #condition); \
        advance();                                                                  \
    }

static Rig *remote; /* the server of a joined match, if there is one */

static void advance(void)
{
    if (remote != NULL) {
        rig_run(remote, TICK_SECONDS);
    }
    run_frame(screens, shell);
}

static void wait_s(double seconds)
{
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        advance();
    }
}

static void press(int key)
{
    tap(screens, shell, key);
}

static void hold(int key, bool down)
{
    input_queue(&shell->input, (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, .key = key});
}

static void begin(void)
{
    shell = open_shell();
    screens = memory_allocate(1, sizeof *screens);
    const FilePath folder = path_format("%s", scratch_folder());
    shell->hangar = hangar_at(&folder);
}

static void begin_building(const char *ship)
{
    begin();
    ck_assert(screens_open_builder(screens, shell, ship, &(Error){""}));
    advance();
}

static void end(void)
{
    screens_free(screens);
    free(screens);
    close_shell(shell);
}

static Server *local_server(void)
{
    return screens->flight.connection.host->server;
}

static const Blueprint *scripted_blueprint(uint32_t index)
{
    return server_world(local_server())
        ->seats[server_pilot_seats(local_server()) + index]
        .blueprint;
}

static bool is_built_of(const Blueprint *blueprint, int stock)
{
    Design design;
    stock_design(stock, &design);
    return blueprint != NULL && blueprint->part_count == design.part_count &&
           memcmp(blueprint->parts, design.parts, design.part_count * sizeof(Part)) == 0;
}

START_TEST(holding_the_trigger_kills_the_near_target_which_comes_back)
{
    begin_building("falcon");
    press(GLFW_KEY_F5);
    const ScriptScore *score = server_script_score(local_server());
    AWAIT(5, screens->flight.alive);
    hold(KEY_MOUSE_LEFT, true);
    AWAIT(30, score->ships[0].kills == 1);
    hold(KEY_MOUSE_LEFT, false);
    ck_assert(score->ships[0].hits > 0 && score->hits <= score->shots);
    ck_assert_uint_gt(score->ships[0].damage, STANDARD_CATALOGUE.parts[PART_GUN].health);
    const SeatId target = server_pilot_seats(local_server());
    AWAIT(5, world_has_ship(server_world(local_server()), target));
    press(GLFW_KEY_F5);
    ck_assert(screens->current == SCREEN_BUILDER);
    end();
}

START_TEST(the_opponent_is_chosen_in_the_builder_and_changed_in_flight)
{
    begin_building("kestrel");
    press(GLFW_KEY_F7);
    press(GLFW_KEY_RIGHT); /* the list: the all-rounder, the kestrel, the hornet */
    press(GLFW_KEY_DOWN);
    press(GLFW_KEY_DOWN);
    press(GLFW_KEY_ENTER);
    press(GLFW_KEY_ENTER);
    press(GLFW_KEY_F5);
    AWAIT(5, screens->flight.alive);
    const Script *script = server_script(local_server());
    ck_assert(is_built_of(scripted_blueprint(script->ship_count - 1), STOCK_HORNET));

    static const int HARDER_AND_ALONE[] = {GLFW_KEY_ESCAPE, GLFW_KEY_DOWN,  GLFW_KEY_ENTER,
                                           GLFW_KEY_DOWN,   GLFW_KEY_RIGHT, GLFW_KEY_DOWN,
                                           GLFW_KEY_DOWN,   GLFW_KEY_RIGHT, GLFW_KEY_ENTER};
    for (size_t i = 0; i < COUNT_OF(HARDER_AND_ALONE); i++) {
        press(HARDER_AND_ALONE[i]);
    }
    ck_assert(script->ship_count == 1 && script->ships[0].skill == BOT_HARD);
    ck_assert(is_built_of(scripted_blueprint(0), STOCK_HORNET) && scripted_blueprint(1) == NULL);
    AWAIT(60, server_world(local_server())->ships[0].credit.damage > 0);
    end();
}

static void await_duels(uint32_t count)
{
    while (screens->builder.duels.progress.tally.fought < count) {
        uv_sleep(5);
        advance();
    }
}

/* The second run is still going when the game ends. */
START_TEST(background_duels_are_those_of_their_seeds_and_outlast_an_edit)
{
    begin_building("kestrel");
    Design own;
    Design opponent;
    stock_design(STOCK_KESTREL, &own);
    stock_design(STOCK_HORNET, &opponent);
    shell->preferences.trial.opponent = ship_source("hornet");
    const DuelPanel *panel = &screens->builder.duels;
    Editor *editor = &screens->builder.document.editor;
    press(GLFW_KEY_F6);
    ck_assert(panel->shown && !duel_panel_is_stale(panel, &editor->design));
    ck_assert(editor_replace_parts(editor, &opponent));
    await_duels(2);
    ck_assert(duel_panel_is_stale(panel, &editor->design));

    duel_run_stop(panel->run);
    advance();
    ck_assert(!panel->progress.running);
    const Rules rules = rules_without_limits(RULE_SET_STANDARD);
    for (uint32_t i = 0; i < 2; i++) {
        const DuelDef def = {&rules, {&own, &opponent}, {BOT_NORMAL, BOT_NORMAL}, 1 + i, 1000};
        ck_assert_int_eq(panel->progress.winners[i], duel_play(&def).winner);
    }
    press(GLFW_KEY_F6);
    ck_assert(panel->shown && !duel_panel_is_stale(panel, &editor->design));
    end();
}

/* The game's client, on a poor link to a server that goes on while it is in the builder. */
static void join_remote(uint32_t protocol, RuleSet rules)
{
    begin();
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.idle_s = 4;
    rules_adopt(&def.server.rules, rules);
    remote = rig_create(&def);
    Guest *guest = rig_add_guest(remote, POOR_LINK);
    screens->current = SCREEN_FLIGHT;
    screens->flight.helm = helm_create();
    screens->flight.connection.client =
        client_create(&(ClientDef){"Ada", .newest_protocol = protocol}, guest->line.transport);
    AWAIT(5, screens->flight.alive);
}

static void leave_remote(void)
{
    end();
    rig_destroy(remote);
    remote = NULL;
}

static void self_destruct(void)
{
    const int key = input_hinted_key(&shell->input, ACTION_SELF_DESTRUCT);
    hold(key, true);
    AWAIT(5, !screens->flight.alive);
    hold(key, false);
}

START_TEST(the_next_life_waits_for_a_builder_and_is_in_the_new_ship)
{
    join_remote(2, RULE_SET_STANDARD);
    self_destruct();
    press(GLFW_KEY_F5);
    wait_s(5);
    const World *world = rig_world(remote);
    ck_assert(world->seats[0].taken && !world_has_ship(world, 0));
    server_end_round(remote->server);
    AWAIT(15, world->round.number == 2);
    wait_s(1);
    ck_assert(!world_has_ship(world, 0));
    assert_contains(screens->builder.refit.state.text, "waits");

    Design beetle;
    stock_design(STOCK_BEETLE, &beetle);
    editor_replace_parts(&screens->builder.document.editor, &beetle);
    press(GLFW_KEY_F5);
    AWAIT(3, world_has_ship(world, 0));
    ck_assert(is_built_of(world->crafts[0].airframe.blueprint, STOCK_BEETLE));
    leave_remote();
}

START_TEST(a_builder_keeps_their_ship_their_seat_and_their_edits_in_either_protocol)
{
    for (uint32_t protocol = 1; protocol <= 2; protocol++) {
        join_remote(protocol, RULE_SET_STANDARD);
        press(GLFW_KEY_F5);
        Design beetle;
        stock_design(STOCK_BEETLE, &beetle);
        Editor *editor = &screens->builder.document.editor;
        editor_replace_parts(editor, &beetle);
        wait_s(6);
        ck_assert(world_has_ship(rig_world(remote), 0));
        press(GLFW_KEY_ESCAPE);
        press(GLFW_KEY_F5);
        ck_assert(screens->current == SCREEN_BUILDER &&
                  design_same_parts(&editor->design, &beetle));

        screens->flight.building_until_s = 0; /* they have walked away */
        AWAIT(6, rig_logged(remote, "spectator (idle)") == 1);
        leave_remote();
    }
}

/* Its thruster fires into the core. Only the classic rules allow that. */
START_TEST(a_rebuild_is_appraised_by_the_rules_of_its_match)
{
    Design design = {.name = "Old"};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, 0, -1, MINUS_Z);
    design_add(&design, PART_GUN, 1, 0, 0, MINUS_Z);
    for (uint32_t protocol = 1; protocol <= 2; protocol++) {
        join_remote(protocol, RULE_SET_CLASSIC);
        press(GLFW_KEY_F5);
        BuilderScreen *builder = &screens->builder;
        const Appraisal *appraisal = &builder->appraisal;
        document_adopt(&builder->document, &design);
        builder->colour_by = COLOUR_BY_PLATING;
        advance();
        ck_assert_uint_eq(appraisal->report.health, 150 + 90 + 150);
        ck_assert_uint_eq(builder->baseline.report.health, appraisal->report.health);
        ck_assert_uint_eq(appraisal->report.faults[1], 0);
        ck_assert_double_eq(appraisal->ratings.firepower[0].damage_per_s, 30 * 60 / 8.0);
        ck_assert_double_eq_tol(appraisal->ratings.thrust_to_weight[MINUS_Z] * 8,
                                appraisal->report.acceleration[PUSH_MOVE + MINUS_Z], 1e-9);
        ck_assert_uint_eq(builder->colouring.swatches[0].part_count, 3);

        press(GLFW_KEY_ESCAPE);
        ck_assert_uint_eq(appraisal->report.health, 240 + 120 + 150);
        ck_assert_uint_eq(builder->baseline.report.health, appraisal->report.health);
        ck_assert_uint_eq(appraisal->report.faults[1], FAULT_BLOCKED);
        leave_remote();
    }
}

static void save_stock(int stock)
{
    Design design;
    stock_design(stock, &design);
    const FilePath path = hangar_ship_path(&shell->hangar, design.name);
    ck_assert(folder_create(&shell->hangar.ships, &(Error){""}));
    FILE *file = fopen(path.text, "w");
    char *text = ship_file_text(&design);
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
    free(text);
}

static uint32_t bots_in(BotShips choice, int stock)
{
    shell->preferences.match =
        (MatchSetup){MODE_DEATHMATCH, CLASS_LIGHT, .bot_ships = (int)choice, .ships = 5};
    screens_open_match(screens, shell);
    AWAIT(5, screens->flight.alive);
    uint32_t count = 0;
    for (SeatId seat = 1; seat < 5; seat++) {
        count += is_built_of(server_world(local_server())->seats[seat].blueprint, stock);
    }
    return count;
}

START_TEST(bots_fly_those_of_the_players_ships_that_fit)
{
    begin();
    save_stock(STOCK_CONDOR);
    ck_assert_uint_eq(bots_in(BOT_SHIPS_MINE, STOCK_CONDOR), 0);
    assert_contains(screens->flight.view.feed.lines[0].text, "none of yours fits");
    save_stock(STOCK_SKIMMER);
    ck_assert_uint_eq(bots_in(BOT_SHIPS_MINE, STOCK_SKIMMER), 4);
    ck_assert_uint_eq(bots_in(BOT_SHIPS_BOTH, STOCK_SKIMMER), 2);
    ck_assert_uint_eq(bots_in(BOT_SHIPS_STOCK, STOCK_SKIMMER), 0);
    end();
}

TEST_MAIN(holding_the_trigger_kills_the_near_target_which_comes_back,
          the_opponent_is_chosen_in_the_builder_and_changed_in_flight,
          background_duels_are_those_of_their_seeds_and_outlast_an_edit,
          the_next_life_waits_for_a_builder_and_is_in_the_new_ship,
          a_builder_keeps_their_ship_their_seat_and_their_edits_in_either_protocol,
          a_rebuild_is_appraised_by_the_rules_of_its_match,
          bots_fly_those_of_the_players_ships_that_fit)
