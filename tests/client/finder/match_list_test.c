#include <stdio.h>

#include "client/finder/match_list.h"
#include "tests/support/suite.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a string that fills an array can have none */
#define INFO(title, its_mode, id, present, most, locked) \
    .info = {title,                                      \
             .mode = its_mode,                           \
             .instance = (id),                           \
             .people = (present),                        \
             .max_players = (most),                      \
             .needs_password = (locked)}
/* NOLINTEND(bugprone-macro-parentheses) */

static const FoundMatch FOUND[] = {
    {"192.168.1.5:27990", 0.002, FOUND_NEARBY, INFO("Upstairs", "teams", 7, 1, 8, false)},
    {"invite-1", 0.04, FOUND_AT_HUB, INFO("Upstairs", "teams", 7, 1, 8, false)},
    {"invite-2", 0.09, FOUND_AT_HUB, INFO("Zoë's den", "deathmatch", 8, 4, 8, true)},
    {"invite-3", 0.03, FOUND_AT_HUB, INFO("arena", "teams", 9, 2, 2, false)},
    {"invite-4", 0.06, FOUND_AT_HUB,
     .info = {"Belt", .mode = "deathmatch", .ship_class = "light", .instance = 10,
              .max_players = 32}},
};

static void expect(const Preferences *preferences, MatchFilter filter, const char *search,
                   MatchOrder order, const char *expected)
{
    FoundMatches matches = {0};
    ShownMatches shown = {0};
    for (size_t i = 0; i < COUNT_OF(FOUND); i++) {
        LIST_APPEND(matches, FOUND[i]);
    }
    matches_add_remembered(&matches, preferences);
    matches_arrange(&matches, filter, search, order, &shown);
    char titles[512] = "";
    for (uint32_t i = 0; i < shown.count; i++) {
        const FoundMatch *match = &matches.items[shown.items[i]];
        snprintf(titles + strlen(titles), sizeof titles - strlen(titles), "%s%s%s",
                 i > 0 ? ", " : "", match->favourite ? "*" : "", match_title(match));
    }
    ck_assert_str_eq(titles, expected);
    free(matches.items);
    free(shown.items);
}

START_TEST(matches_are_sorted_and_one_that_is_found_twice_is_shown_once)
{
    const Preferences none = preferences_standard();
    expect(&none, SHOW_ALL, "", ORDER_BY_PLAYERS, "Zoë's den, arena, Upstairs, Belt");
    expect(&none, SHOW_ALL, "", ORDER_BY_PING, "Upstairs, arena, Belt, Zoë's den");
    expect(&none, SHOW_ALL, "", ORDER_BY_NAME, "arena, Belt, Upstairs, Zoë's den");
    expect(&none, SHOW_ALL, "", ORDER_BY_MODE, "Belt, Zoë's den, arena, Upstairs");
}

START_TEST(filters_and_searches_narrow_the_list)
{
    const Preferences none = preferences_standard();
    expect(&none, SHOW_OPEN, "", ORDER_BY_NAME, "Belt, Upstairs");
    expect(&none, SHOW_OCCUPIED, "", ORDER_BY_NAME, "arena, Upstairs, Zoë's den");
    expect(&none, SHOW_FAVOURITES, "", ORDER_BY_NAME, "");
    expect(&none, SHOW_ALL, "ZOE", ORDER_BY_NAME, "Zoë's den");
    expect(&none, SHOW_ALL, "  teams   up ", ORDER_BY_NAME, "Upstairs");
    expect(&none, SHOW_ALL, "Light", ORDER_BY_NAME, "Belt");
    expect(&none, SHOW_OPEN, "teams", ORDER_BY_NAME, "Upstairs");
}

START_TEST(favourites_come_first_and_stay_when_they_are_not_found)
{
    Preferences own = preferences_standard();
    ck_assert(preferences_toggle_favourite(&own, "invite-9", "Gone for the night"));
    ck_assert(preferences_toggle_favourite(&own, "invite-4", "Its old name"));
    preferences_remember_server(&own, "older.test", "Its name");
    preferences_remember_server(&own, "invite-3", "Its name");
    preferences_remember_server(&own, "young.test", "Its name");
    expect(&own, SHOW_ALL, "", ORDER_BY_PLAYERS,
           "*Belt, Zoë's den, arena, Upstairs, *Gone for the night, young.test, older.test");
    ck_assert(preferences_toggle_favourite(&own, "invite-4", "Belt"));
    expect(&own, SHOW_FAVOURITES, "", ORDER_BY_PLAYERS, "*Gone for the night");

    for (int i = 1; i <= FAVOURITE_COUNT; i++) {
        const char address[] = {(char)('a' + i), '\0'};
        ck_assert(preferences_toggle_favourite(&own, address, "") == (i < FAVOURITE_COUNT));
    }
    ck_assert(preferences_toggle_favourite(&own, "invite-9", ""));
}

START_TEST(no_row_is_blank_and_a_recent_invite_shows_its_name)
{
    FoundMatch match = {"192.0.2.7:5", .provenance = FOUND_NEARBY, .info.name = " \u200b\u3164"};
    ck_assert_str_eq(match_title(&match), "192.0.2.7:5");
    match.provenance = FOUND_AT_HUB;
    ck_assert_str_eq(match_title(&match), "Unnamed match");

    Preferences own = preferences_standard();
    preferences_remember_server(&own, "dogfight://hub.test/code", "Thursday");
    preferences_remember_server(&own, "dogfight://hub.test/code", "Friday night");
    expect(&own, SHOW_ALL, "day", ORDER_BY_NAME, "Friday night");
    ck_assert_str_eq(own.recent[1], "");
}

TEST_MAIN(no_row_is_blank_and_a_recent_invite_shows_its_name,
          matches_are_sorted_and_one_that_is_found_twice_is_shown_once,
          filters_and_searches_narrow_the_list,
          favourites_come_first_and_stay_when_they_are_not_found)
