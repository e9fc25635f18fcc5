#include "client/ui/text_field.h"
#include "tests/support/suite.h"

static void feed(TextField *field, InputEvent event)
{
    Input input;
    input_init(&input);
    input_queue(&input, event);
    input_begin_frame(&input, true);
    text_field_edit(field, &input);
    input_free(&input);
}

static void type(TextField *field, uint32_t character)
{
    feed(field, (InputEvent){INPUT_CHARACTER, .character = character});
}

static void press(TextField *field, int key)
{
    feed(field, (InputEvent){INPUT_PRESS, .key = key});
}

START_TEST(typing_replaces_the_selection_and_edits_whole_characters)
{
    TextField field = text_field_create("Untitled", TEXT_FIELD_SIZE);
    type(&field, 'a');
    type(&field, U'é');
    type(&field, U'🚀');
    ck_assert_str_eq(field.text, "aé🚀");
    press(&field, GLFW_KEY_LEFT);
    press(&field, GLFW_KEY_BACKSPACE);
    type(&field, U'€');
    ck_assert_str_eq(field.text, "a€🚀");
    for (int i = 0; i < 3; i++) {
        press(&field, GLFW_KEY_RIGHT);
    }
    for (int i = 0; i < 5; i++) {
        press(&field, GLFW_KEY_BACKSPACE);
    }
    ck_assert_str_eq(field.text, "");
}

START_TEST(a_character_that_does_not_fit_is_left_out_whole)
{
    TextField field = text_field_create("", 4);
    type(&field, U'é');
    type(&field, U'é');
    type(&field, 'x');
    type(&field, 'y');
    ck_assert_str_eq(field.text, "éx");
}

TEST_MAIN(typing_replaces_the_selection_and_edits_whole_characters,
          a_character_that_does_not_fit_is_left_out_whole)
