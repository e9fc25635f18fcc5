/* Ships that come from others: pasted, dropped on the window, or seen in a match. */
#include "server/record/recorder.h"
#include "tests/client/screens/desk.h"
#include "tests/net/rig.h"

static Editor *editor_of(Desk desk)
{
    return &desk.screens->builder.document.editor;
}

static Desk desk_with_unsaved_work(void)
{
    const Desk desk = desk_open();
    const Design work = own_ship("Work", STOCK_BEETLE, PAINT_GREEN);
    ck_assert(screens_open_builder(desk.screens, desk.shell, NULL, &(Error){""}));
    editor_replace_parts(editor_of(desk), &work);
    desk_settle(desk);
    return desk;
}

static FilePath gift_file(const Design *design)
{
    const FilePath file = in_scratch("gift.json");
    ck_assert(ship_file_save(&file, design, &(Error){""}));
    return file;
}

START_TEST(the_builder_pastes_and_copies_a_code_and_keeps_what_it_was_building)
{
    const Desk desk = desk_with_unsaved_work();
    const Design gift = own_ship("Gift", STOCK_MANTIS, PAINT_PURPLE);
    char code[SHIP_CODE_SIZE];
    ship_code_write(&gift, code);
    input_queue(&desk.shell->input, (InputEvent){INPUT_PRESS, .key = GLFW_KEY_LEFT_SHIFT});
    input_paste(&desk.shell->input, "nothing of the kind");
    desk_settle(desk);
    assert_contains(desk.screens->builder.message.message, "there is no ship code");
    desk_press(desk, GLFW_KEY_ENTER);
    input_paste(&desk.shell->input, code);
    desk_settle(desk);
    ck_assert(design_same_parts(&editor_of(desk)->design, &gift));
    ck_assert(document_settle_draft(&desk.screens->builder.document, &(Error){""}));
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.drafts), 2); /* the gift is kept too */
    desk_press(desk, GLFW_KEY_C | WITH_CONTROL);
    ck_assert_str_eq(desk.shell->to_copy, code);
    desk_close(desk);
}
END_TEST

START_TEST(dropped_files_open_and_bad_ones_are_named_and_no_work_is_lost)
{
    const Desk desk = desk_with_unsaved_work();
    const FilePath bad[] = {in_scratch("photo.png"), in_scratch("short.replay"),
                            in_scratch("data")};
    ck_assert(put(&bad[0], "\x89PNG") && put(&bad[1], "no"));
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        desk_drop(desk, &bad[i]);
        assert_contains(desk.screens->drop.message.message, path_file_name(&bad[i]));
        desk_press(desk, GLFW_KEY_ESCAPE); /* which the builder must not take as its own */
        ck_assert_int_eq(desk.screens->drop.kind, DROP_NONE);
        ck_assert_int_eq(desk.screens->current, SCREEN_BUILDER);
    }
    desk_drop(desk, (FilePath[]){path_format(FIXTURES "/format-1.replay")});
    ck_assert_int_eq(desk.screens->current, SCREEN_REPLAY);

    desk_drop(desk, (FilePath[]){path_format(FIXTURES "/code-1.txt")});
    ck_assert_int_eq(desk.screens->current, SCREEN_BUILDER);
    ck_assert_str_eq(editor_of(desk)->design.name, "Échantillon 見本");
    ck_assert(!document_has_file(&desk.screens->builder.document));
    ck_assert_uint_eq(count_ships(&desk.shell->hangar.drafts), 1);
    desk_close(desk);
}
END_TEST

START_TEST(a_drop_ends_a_match_only_at_a_click)
{
    const Desk desk = desk_open();
    const Design gift = own_ship("Gift", STOCK_MANTIS, PAINT_PURPLE);
    const FilePath file = gift_file(&gift);
    screens_open_match(desk.screens, desk.shell);
    const Client *client = desk.screens->flight.connection.client;
    desk_drop(desk, (FilePath[]){path_format(FIXTURES "/format-1.replay")});
    desk_press(desk, GLFW_KEY_ENTER);
    desk_drop(desk, &file);
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert_ptr_eq(desk.screens->flight.connection.client, client);
    assert_hangar_has(desk, "Gift", &gift);

    desk_drop(desk, &file);
    input_queue(&desk.shell->input, (InputEvent){INPUT_POINTER, .place = {640, 415}});
    desk_press(desk, KEY_MOUSE_LEFT);
    desk_settle(desk);
    ck_assert_ptr_null(desk.screens->flight.connection.client);
    ck_assert(design_same_parts(&editor_of(desk)->design, &gift));
    desk_close(desk);
}
END_TEST

static Guest *add_pilot(Rig *rig, const char *name, const Design *design, uint32_t protocol)
{
    Guest *guest = rig_add_client(
        rig, (ClientDef){.name = name, .design = design, .newest_protocol = protocol}, GOOD_LINK);
    client_share_ship(guest->client, true);
    return guest;
}

static PilotShipState seen_by(const Guest *viewer, const Guest *owner, Design *design)
{
    return pilot_ship_find(client_scene(viewer->client), client_roster(viewer->client),
                           guest_seat(owner), guest_seat(viewer), design);
}

START_TEST(a_ship_can_be_saved_only_while_its_pilot_says_so_in_a_match_and_in_its_replay)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = def.server.bots = 0;
    Rig *rig = rig_create(&def);
    const Design own = own_ship("Secret", STOCK_FIGHTER, PAINT_PURPLE);
    const Guest *ada = add_pilot(rig, "Ada", &own, 0);
    const Guest *old = add_pilot(rig, "Old", &own, 1);
    const Guest *stock = add_pilot(rig, "Stock", NULL, 1);
    ck_assert(rig_await_play(rig, 5));
    const FilePath replay = in_scratch("match.replay");
    Recorder *recorder = recorder_create(rig->server);
    ck_assert(recorder_start(recorder, &replay, &(Error){""}));
    const Guest *viewer = rig_add_spectator(rig, GOOD_LINK);
    rig_run(rig, 2);

    Design seen;
    ck_assert_int_eq(seen_by(viewer, old, &seen), PILOT_SHIP_PRIVATE);
    ck_assert_int_eq(seen_by(viewer, stock, &seen), PILOT_SHIP_SHOWN);
    ck_assert_str_eq(seen.name, "Fighter");
    ck_assert_int_eq(seen_by(viewer, ada, &seen), PILOT_SHIP_SHOWN);
    ck_assert(design_same_parts(&seen, &own));
    client_share_ship(ada->client, false);
    rig_run(rig, 2);
    ck_assert_int_eq(seen_by(viewer, ada, &seen), PILOT_SHIP_PRIVATE);
    ck_assert_int_eq(seen_by(ada, ada, &seen), PILOT_SHIP_SHOWN);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    const SeatId seat = guest_seat(ada);
    recorder_destroy(recorder);
    rig_destroy(rig);

    const Desk desk = desk_open();
    desk_drop(desk, &replay);
    for (int shared = 0; shared <= 1; shared++) {
        playback_seek(desk.screens->replay.playback, shared ? 1 : 3.5);
        watcher_follow(&desk.screens->replay.watcher, seat);
        desk_press(desk, GLFW_KEY_F4);
        desk_press(desk, GLFW_KEY_ENTER);
        desk_press(desk, GLFW_KEY_ESCAPE);
        ck_assert_uint_eq(count_ships(&desk.shell->hangar.ships), (uint32_t)shared);
    }
    assert_hangar_has(desk, "Ada’s ship", &own);
    desk_close(desk);
}
END_TEST

START_TEST(the_setting_reaches_the_match_that_is_being_flown)
{
    const Desk desk = desk_open();
    screens_open_match(desk.screens, desk.shell);
    const Client *client = desk.screens->flight.connection.client;
    for (int turn = 0; turn < 3; turn++) {
        const bool shares = desk.shell->preferences.shares_ship = turn != 1;
        for (int frame = 0;
             client_scene(desk.screens->flight.connection.client) == NULL ||
             client_roster(client).seats[client_status(client)->seat].shares_ship != shares;
             frame++) {
            ck_assert_int_lt(frame, 600);
            desk_frame(desk);
        }
    }
    desk_press(desk, GLFW_KEY_F4);
    ck_assert(desk.screens->flight.view.ships.open && !desk.shell->captures_pointer);
    desk_press(desk, GLFW_KEY_ESCAPE);
    ck_assert(desk.shell->captures_pointer);
    desk_close(desk);
}
END_TEST

START_TEST(the_designs_that_a_host_lends_to_its_bots_are_the_hosts_to_copy)
{
    const Desk desk = desk_open();
    const Design lent = own_ship("Lent", STOCK_KESTREL, PAINT_PURPLE);
    desk_save(desk, &lent);
    desk.shell->preferences.match.bot_ships = BOT_SHIPS_MINE;
    screens_open_match(desk.screens, desk.shell);
    FlightScreen *flight = &desk.screens->flight;
    for (int frame = 0; !flight->alive; frame++) {
        ck_assert_int_lt(frame, 600);
        desk_frame(desk);
    }
    desk_press(desk, GLFW_KEY_F4);
    flight->view.ships.seat = client_status(flight->connection.client)->seat == 0 ? 1 : 0;
    desk_press(desk, GLFW_KEY_C | WITH_CONTROL);
    Design copied;
    ck_assert(ship_file_load(desk.shell->to_copy, &copied, &(Error){""}));
    ck_assert(design_same_parts(&copied, &lent));
    desk_close(desk);
}
END_TEST

TEST_MAIN(the_designs_that_a_host_lends_to_its_bots_are_the_hosts_to_copy,
          the_builder_pastes_and_copies_a_code_and_keeps_what_it_was_building,
          dropped_files_open_and_bad_ones_are_named_and_no_work_is_lost,
          a_drop_ends_a_match_only_at_a_click,
          a_ship_can_be_saved_only_while_its_pilot_says_so_in_a_match_and_in_its_replay,
          the_setting_reaches_the_match_that_is_being_flown)
