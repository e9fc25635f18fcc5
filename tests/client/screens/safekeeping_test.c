/* Slips of the hand and failures of the disk, none of which may cost the player a ship. */
#include "client/flight/holds.h"
#include "tests/client/screens/desk.h"

static Document *build_on(Desk desk, const char *source)
{
    ck_assert(screens_open_builder(desk.screens, desk.shell, source, &(Error){""}));
    desk_settle(desk);
    return &desk.screens->builder.document;
}

static Design edit(Desk desk)
{
    const Design edited = own_ship("Kestrel", STOCK_KESTREL, PAINT_GREEN);
    editor_replace_parts(&desk.screens->builder.document.editor, &edited);
    desk_settle(desk);
    return edited;
}

static void quit(Desk desk)
{
    desk.screens->quitting = true;
    desk_settle(desk);
}

static void open_card(Desk desk, const char *words)
{
    desk_press(desk, GLFW_KEY_O | WITH_CONTROL);
    desk_settle(desk);
    desk_type(desk, words);
    desk_press(desk, GLFW_KEY_ENTER);
    desk_settle(desk);
}

START_TEST(quitting_asks_if_work_could_not_be_backed_up)
{
    const Desk desk = desk_open();
    ck_assert(put(&desk.shell->hangar.drafts, "not a folder"));
    build_on(desk, "kestrel");
    const Design edited = edit(desk);
    quit(desk);
    desk_press(desk, GLFW_KEY_ESCAPE);
    desk_settle(desk);
    ck_assert(desk.screens->current == SCREEN_BUILDER && !desk.screens->quitting);
    quit(desk);
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert_int_eq(desk.screens->current, SCREEN_NONE);
    assert_hangar_has(desk, "Kestrel", &edited);
    desk_close(desk);
}
END_TEST

START_TEST(closing_the_window_asks_a_host_before_it_ends_the_match)
{
    const Desk desk = desk_open();
    MatchSetup *match = &desk.shell->preferences.match;
    match->port = 0;
    match->maps_port = match->is_public = false;
    snprintf(desk.shell->preferences.hub, sizeof desk.shell->preferences.hub, "off");
    Address loopback;
    Error error = {""};
    ck_assert_msg(address_resolve_host("127.0.0.1", &loopback, &error) &&
                      flight_screen_host(&desk.screens->flight, desk.shell, loopback, &error),
                  "%s", error.message);
    desk.screens->current = SCREEN_FLIGHT;
    quit(desk);
    assert_contains(desk.shell->title, "End the match?");
    desk_press(desk, GLFW_KEY_ESCAPE);
    desk_settle(desk);
    ck_assert_int_eq(desk.screens->current, SCREEN_FLIGHT);
    quit(desk);
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert_int_eq(desk.screens->current, SCREEN_NONE);
    desk_close(desk);
}
END_TEST

START_TEST(the_saved_card_opens_what_it_pictures_and_the_draft_stays)
{
    for (int starts_another = 0; starts_another <= 1; starts_another++) {
        const Desk desk = desk_open();
        desk.shell->hangar.drafts = in_scratch(starts_another ? "one" : "other");
        const Design saved = own_ship("Dart", STOCK_KESTREL, PAINT_RED);
        const Document *document = build_on(desk, desk_save(desk, &saved).text);
        const Design edited = edit(desk);
        if (starts_another) {
            desk_press(desk, GLFW_KEY_N | WITH_CONTROL);
        }
        open_card(desk, "yours");
        ck_assert(design_same_parts(&document->editor.design, &saved));
        desk_press(desk, GLFW_KEY_Z | WITH_CONTROL);
        open_card(desk, "unsaved");
        ck_assert(design_same_parts(&document->editor.design, &edited));
        desk_close(desk);
    }
}
END_TEST

START_TEST(delete_is_for_letters_until_a_card_is_picked)
{
    const Desk desk = desk_open();
    const Design saved = own_ship("Dart", STOCK_KESTREL, PAINT_RED);
    const FilePath file = desk_save(desk, &saved);
    const Document *document = build_on(desk, file.text);
    desk_press(desk, GLFW_KEY_O | WITH_CONTROL);
    desk_type(desk, "dart");
    desk_press(desk, GLFW_KEY_HOME);
    desk_press(desk, GLFW_KEY_DELETE);
    ck_assert_str_eq(desk.screens->builder.hangar.search.text, "art");
    ck_assert(file_exists(&file) && !document->homeless);
    desk_press(desk, GLFW_KEY_UP);
    desk_press(desk, GLFW_KEY_DELETE);
    desk_press(desk, GLFW_KEY_ESCAPE);
    ck_assert(!file_exists(&file) && document->homeless);
    desk_close(desk);
}
END_TEST

START_TEST(a_bare_core_is_flown_in_a_match_only_by_consent)
{
    const Desk desk = desk_open();
    screens_open_match(desk.screens, desk.shell);
    for (int frame = 0; !desk.screens->flight.alive; frame++) {
        ck_assert_int_lt(frame, 600);
        desk_frame(desk);
    }
    desk_press(desk, GLFW_KEY_F5);
    desk_press(desk, GLFW_KEY_N | WITH_CONTROL);
    desk_press(desk, GLFW_KEY_F5);
    assert_contains(desk.screens->builder.message.message, "cannot move");
    desk_press(desk, GLFW_KEY_ESCAPE);
    ck_assert(desk.screens->current == SCREEN_BUILDER && !desk.shell->has_stand_in);
    desk_press(desk, GLFW_KEY_F5);
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert(desk.screens->current == SCREEN_FLIGHT && desk.shell->has_stand_in);

    FlightScreen *flight = &desk.screens->flight;
    for (int frame = 0;; frame++) {
        ck_assert_int_lt(frame, 600);
        desk_frame(desk);
        const Scene *scene = client_scene(flight->connection.client);
        if (scene->own_ship != NULL && scene->own_ship->airframe->blueprint->part_count == 1) {
            Helm orbiting = flight->helm;
            orbiting.hold = HOLD_ORBIT;
            ck_assert_int_eq(holds_manoeuvre(&orbiting, scene), MANOEUVRE_BEYOND_IT);
            break;
        }
    }
    desk_close(desk);
}
END_TEST

TEST_MAIN(quitting_asks_if_work_could_not_be_backed_up,
          closing_the_window_asks_a_host_before_it_ends_the_match,
          the_saved_card_opens_what_it_pictures_and_the_draft_stays,
          delete_is_for_letters_until_a_card_is_picked,
          a_bare_core_is_flown_in_a_match_only_by_consent)
