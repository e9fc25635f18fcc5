/* What the screens ask to be heard. */
#include "tests/client/screens/desk.h"

/* The one sound since the last call, or NO_SOUND. */
static Sound take_sound(Desk desk)
{
    Voice *asked = desk.shell->audio.voices.asked;
    const Sound sound = asked[0].gain > 0 ? asked[0].sound : NO_SOUND;
    ck_assert(asked[1].gain == 0);
    asked[0] = (Voice){0};
    return sound;
}

START_TEST(a_menu_ticks_as_it_moves_and_clicks_as_it_chooses)
{
    const Desk desk = desk_open();
    desk_settle(desk);
    ck_assert_int_eq(take_sound(desk), NO_SOUND);
    desk_press(desk, GLFW_KEY_DOWN);
    ck_assert_int_eq(take_sound(desk), SOUND_SELECT);
    desk_press(desk, GLFW_KEY_UP);
    take_sound(desk);
    desk_press(desk, GLFW_KEY_ENTER);
    ck_assert_int_eq(take_sound(desk), SOUND_CLICK);
    ck_assert_int_eq(audio_mood(&desk.shell->audio), MOOD_MENU);
    desk_close(desk);
}

START_TEST(the_builder_sounds_parts_as_they_go_and_come)
{
    const Desk desk = desk_open();
    const Design design = own_ship("Mine", 0, PAINT_WHITE);
    ck_assert(screens_open_builder(desk.screens, desk.shell, desk_save(desk, &design).text,
                                   &(Error){""}));
    desk_press(desk, GLFW_KEY_A | WITH_CONTROL);
    ck_assert_int_eq(take_sound(desk), NO_SOUND);
    desk_press(desk, GLFW_KEY_DELETE);
    ck_assert_int_eq(take_sound(desk), SOUND_REMOVE);
    desk_press(desk, GLFW_KEY_Z | WITH_CONTROL);
    ck_assert_int_eq(take_sound(desk), SOUND_PLACE);
    desk_close(desk);
}

START_TEST(a_match_takes_the_music_over)
{
    const Desk desk = desk_open();
    screens_open_match(desk.screens, desk.shell);
    for (int frame = 0; frame < 120 && audio_mood(&desk.shell->audio) == MOOD_MENU; frame++) {
        desk_frame(desk);
    }
    ck_assert_int_ne(audio_mood(&desk.shell->audio), MOOD_MENU);
    desk_close(desk);
}

TEST_MAIN(a_menu_ticks_as_it_moves_and_clicks_as_it_chooses,
          the_builder_sounds_parts_as_they_go_and_come, a_match_takes_the_music_over)
