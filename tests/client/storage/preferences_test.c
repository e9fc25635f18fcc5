#include "client/storage/preferences.h"
#include "shared/math/random.h"
#include "shared/platform/disk/text_file.h"
#include "shared/ship/classes.h"
#include "tests/support/suite.h"

static FilePath write_file(const char *text)
{
    const FilePath path = path_format("%s/settings.ini", scratch_folder());
    ck_assert(file_write(&path, (char *)text, strlen(text), &(Error){""}));
    return path;
}

static void assert_file_is(const FilePath *path, const char *expected)
{
    char *text = text_file_read(path->text, 1 << 20, &(size_t){0}, &(Error){""});
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(the_first_format_opens)
{
    const FilePath path = path_format(FIXTURES "/format-1.client.ini");
    Preferences preferences;
    Error error;
    ck_assert_msg(preferences_load(&preferences, &path, &error), "%s", error.message);
    ck_assert_str_eq(preferences.name, "Zoë #1");
    ck_assert_str_eq(preferences.recent[0], "example.org:27990");
    ck_assert_uint_eq(preferences.field_of_view, 80);
    ck_assert_str_eq(preferences.ship.text, "fighter");
    ck_assert_uint_eq(CLASS_LIMITS[preferences.match.ship_class], 1500); /* as in that version */
    ck_assert_int_eq(preferences.controls.bindings[ACTION_FIRE].keys[1], KEY_PAD_A);
}

START_TEST(comfort_settings_default_in_a_released_file_and_are_checked_and_saved)
{
    FilePath path = path_format(FIXTURES "/format-1.client.ini");
    Preferences before;
    Error error;
    ck_assert(preferences_load(&before, &path, &error));
    ck_assert(before.interface_percent == 100 && before.flash_percent == 100 &&
              before.colours == 0);

    path = write_file("[video]\nshake = off\n");
    ck_assert(preferences_load(&before, &path, &error));
    ck_assert_double_eq(preferences_shake(&before), 0);
    Preferences now = before;
    now.shakes = true;
    now.shake_percent = 30;
    now.flash_percent = now.music_percent = 0;
    now.interface_percent = 115;
    now.colours = 2;
    ck_assert(preferences_save(&now, &before, &path, &error));
    assert_file_is(&path, "[video]\nshake = yes\n\n[video]\nshake-strength = 30\nflashes = 0\n"
                          "interface-size = 115\ncolours = blue-yellow\n\n[sound]\nmusic = 0\n");
    ck_assert(preferences_load(&now, &path, &error));
    ck_assert_double_eq(preferences_shake(&now), 0.3);

    path = write_file("[video]\ninterface-size = 300\n");
    ck_assert(!preferences_load(&now, &path, &error));
    assert_contains(error.message, "line 2: interface-size");
    assert_contains(error.message, "120");
    path = write_file("[video]\ncolours = protanopia\n");
    ck_assert(!preferences_load(&now, &path, &error));
    assert_contains(error.message, "red-green");
}

START_TEST(a_released_score_limit_is_for_kills_and_each_other_mode_has_its_own)
{
    FilePath path = path_format(FIXTURES "/format-1.client.ini");
    Preferences preferences;
    MatchSetup *match = &preferences.match;
    ck_assert(preferences_load(&preferences, &path, &(Error){""}));
    for (match->mode = 0; match->mode < MODE_COUNT; match->mode++) {
        const RoundRules rules = match_setup_round(match);
        const RoundRules usual = mode_round_rules((Mode)match->mode);
        const bool released = match->mode <= MODE_TEAMS;
        ck_assert_uint_eq(rules.score_limit, released ? 15 : usual.score_limit);
        ck_assert_uint_eq(rules.time_limit_ticks, released ? 5 * 3600 : usual.time_limit_ticks);
    }
    path = write_file("[match]\nmode = orbit\norbit-score = 50\nrelay-minutes = 2\nwingmen = 0\n");
    ck_assert(preferences_load(&preferences, &path, &(Error){""}));
    ck_assert_uint_eq(match_setup_round(match).score_limit, 50);
    match->mode = MODE_RELAY;
    ck_assert_uint_eq(match_setup_round(match).time_limit_ticks, 2 * 3600);
    match->mode = MODE_SURVIVAL;
    ck_assert_uint_eq(match_setup_ships(match), 1);
}

static void assert_bound(const FilePath *path, Action action, Binding expected)
{
    Preferences preferences;
    Error error;
    ck_assert_msg(preferences_load(&preferences, path, &error), "%s", error.message);
    ck_assert_mem_eq(&preferences.controls.bindings[action], &expected, sizeof expected);
}

START_TEST(released_settings_keep_their_keys_and_gain_only_free_ones)
{
    const FilePath path = path_format(FIXTURES "/format-1.client.ini");
    const int button = KEY_FIRST_JOYSTICK + 2 * JOYSTICK_AXES;
    assert_bound(&path, ACTION_LOOK_AROUND, (Binding){{KEY_MOUSE_RIGHT, NO_KEY, KEY_LEFT_TRIGGER}});
    assert_bound(&path, ACTION_ASSIST, (Binding){{GLFW_KEY_Z, NO_KEY, KEY_PAD_LEFT_THUMB}});
    assert_bound(&path, ACTION_FIRE_SECOND,
                 (Binding){{NO_KEY, GLFW_KEY_G, KEY_PAD_LEFT, button + 2}});
    assert_bound(&path, ACTION_BOOST,
                 (Binding){{GLFW_KEY_LEFT_SHIFT, NO_KEY, KEY_PAD_RIGHT, button + 3}});
}

START_TEST(a_new_action_gives_way_unless_the_player_has_bound_it)
{
    FilePath path = write_file("[keys]\ndown = Shift, Left stick press, Joy1 button 4\n");
    assert_bound(&path, ACTION_BOOST, (Binding){{GLFW_KEY_B}});
    path = write_file("[keys]\ndown = Shift, Left stick press, Joy1 button 4\nhelp = B\n");
    assert_bound(&path, ACTION_BOOST, (Binding){{NO_KEY}});
    path = write_file("[keys]\nforward = Shift\nboost = Shift\n");
    assert_bound(&path, ACTION_BOOST, (Binding){{GLFW_KEY_LEFT_SHIFT}});
    path = write_file("[keys]\nroll-left = O, Joy1 button 5\n");
    assert_bound(&path, ACTION_HOLD_ORBIT, (Binding){{GLFW_KEY_I, NO_KEY, KEY_CHORD_A}});
}

START_TEST(the_second_format_has_a_hub_and_favourites)
{
    const FilePath path = path_format(FIXTURES "/format-2.client.ini");
    Preferences preferences;
    Error error;
    char text[ADDRESS_SIZE];
    ck_assert_msg(preferences_load(&preferences, &path, &error), "%s", error.message);
    ck_assert(preferences.match.maps_port && preferences.match.is_public);
    ck_assert(preferences.order == ORDER_BY_PING && preferences.filter == SHOW_FAVOURITES);
    ck_assert(preferences_hub(&preferences, text, &error));
    ck_assert_str_eq(text, "hub.example.org:4000");
    ck_assert_str_eq(favourite_read(preferences.favourites[0], text), "Pit #1");
    ck_assert_str_eq(text, "example.org:27990");
    ck_assert_str_eq(favourite_read(preferences.favourites[19], text), "");
    ck_assert_str_eq(text, preferences.recent[0]);
}

START_TEST(a_favourite_survives_a_save_whatever_its_host_called_it)
{
    static const char *const NAMES[] = {"a # b", "; \"c\"", "[keys]", "fire = X ", "'"};
    const FilePath path = write_file("[servers]\n");
    const Preferences before = preferences_standard();
    Preferences now = before;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert(preferences_toggle_favourite(&now, (char[]){(char)('a' + i), '\0'}, NAMES[i]));
    }
    Preferences loaded;
    Error error;
    ck_assert(preferences_save(&now, &before, &path, &error));
    ck_assert_msg(preferences_load(&loaded, &path, &error), "%s", error.message);
    ck_assert_mem_eq(loaded.favourites, now.favourites, sizeof now.favourites);
}

START_TEST(a_new_file_has_the_name_and_the_changes_but_no_other_flag)
{
    const FilePath path = path_format("%s/first/settings.ini", scratch_folder());
    Preferences flagged = preferences_standard();
    memcpy(flagged.name, "Ada", sizeof "Ada");
    flagged.quality = QUALITY_AUTO + 1;
    Preferences now = flagged;
    now.music_percent = 5;
    Error error;
    ck_assert(preferences_save(&now, &flagged, &path, &error));
    ck_assert_msg(preferences_load(&now, &path, &error), "%s", error.message);
    ck_assert(now.quality == QUALITY_AUTO && now.music_percent == 5);
    ck_assert_str_eq(now.name, "Ada");
}

START_TEST(every_binding_survives_a_save)
{
    const FilePath path = path_format("%s/new/settings.ini", scratch_folder());
    const Preferences before = preferences_standard();
    Preferences now = before;
    Random random = {1};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < BINDING_KEYS; i++) {
            const int key = (int)random_below(&random, KEY_COUNT);
            char id[KEY_NAME_SIZE];
            key_id(key, id);
            now.controls.bindings[action].keys[i] = id[0] != '\0' ? key : NO_KEY;
        }
    }
    Preferences loaded;
    Error error;
    ck_assert(preferences_save(&now, &before, &path, &error));
    ck_assert_msg(preferences_load(&loaded, &path, &error), "%s", error.message);
    ck_assert_mem_eq(loaded.controls.bindings, now.controls.bindings, sizeof now.controls.bindings);
}

START_TEST(a_save_changes_only_the_lines_of_what_changed)
{
    const FilePath path = write_file("# mine\n[Sound]\nVOLUME: 10 ; quiet\n[video]\nvsync = off\n");
    Preferences before;
    Error error;
    ck_assert(preferences_load(&before, &path, &error));
    Preferences now = before;
    now.vsync = now.cockpit = true;
    ck_assert(preferences_save(&now, &before, &path, &error));
    assert_file_is(
        &path,
        "# mine\n[Sound]\nVOLUME: 10 ; quiet\n[video]\nvsync = yes\n\n[video]\ncockpit = yes\n");
}

START_TEST(a_broken_file_is_reported_by_line_and_kept)
{
    static const char BROKEN[] = "[sound]\nvolume = 10\n[keys]\nfire = Trumpet\n";
    const FilePath path = write_file(BROKEN);
    Preferences before;
    Error error;
    ck_assert(!preferences_load(&before, &path, &error));
    assert_contains(error.message, "settings.ini: line 4: fire: no key is called 'Trumpet'");
    ck_assert_uint_eq(before.volume_percent, preferences_standard().volume_percent);
    Preferences now = before;
    now.hints = false;
    ck_assert(!preferences_save(&now, &before, &path, &error));
    assert_file_is(&path, BROKEN);
}

TEST_MAIN(comfort_settings_default_in_a_released_file_and_are_checked_and_saved,
          a_released_score_limit_is_for_kills_and_each_other_mode_has_its_own,
          the_first_format_opens, released_settings_keep_their_keys_and_gain_only_free_ones,
          a_new_action_gives_way_unless_the_player_has_bound_it,
          the_second_format_has_a_hub_and_favourites,
          a_favourite_survives_a_save_whatever_its_host_called_it, every_binding_survives_a_save,
          a_new_file_has_the_name_and_the_changes_but_no_other_flag,
          a_save_changes_only_the_lines_of_what_changed, a_broken_file_is_reported_by_line_and_kept)
