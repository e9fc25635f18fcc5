#include "client/finder/finder.h"
#include "server/host/host.h"
#include "shared/platform/loop/clock.h"
#include "tests/support/suite.h"

static Preferences on_loopback_only(void)
{
    Preferences preferences = preferences_standard();
    preferences.searches_lan = false;
    memcpy(preferences.hub, "off", sizeof "off");
    return preferences;
}

START_TEST(a_favourite_address_is_asked_how_its_match_stands)
{
    ServerDef def = server_default_def();
    def.name = "Old haunt";
    def.password = "secret";
    def.asteroid_count = 0;
    Host *host = host_listen(&def, "127.0.0.1", 0, &(OutreachDef){0}, NULL, &(Error){""});
    char address[ADDRESS_TEXT_SIZE];
    address_text(host->address, address);
    Preferences preferences = on_loopback_only();
    preferences_toggle_favourite(&preferences, address, "Its old name");

    Finder *finder = finder_create(&preferences);
    FoundMatches matches = {0};
    do {
        clock_sleep_until(host_advance(host, clock_s()));
        finder_gather(finder, &preferences, &matches);
        ck_assert_uint_eq(matches.count, 1);
    } while (matches.items[0].provenance == NOT_FOUND);
    ck_assert_str_eq(match_title(&matches.items[0]), "Old haunt");
    ck_assert(matches.items[0].favourite && matches.items[0].info.needs_password);
    free(matches.items);
    finder_destroy(finder);
    host_destroy(host);
}

START_TEST(a_hub_that_is_mistyped_is_reported)
{
    Preferences preferences = on_loopback_only();
    memcpy(preferences.hub, "my hub", sizeof "my hub");
    Finder *finder = finder_create(&preferences);
    const FinderStatus status = finder_gather(finder, &preferences, &(FoundMatches){0});
    assert_contains(status.hub_problem.message, "not 'my hub'");
    finder_destroy(finder);
}

TEST_MAIN(a_favourite_address_is_asked_how_its_match_stands, a_hub_that_is_mistyped_is_reported)
