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

START_TEST(a_paste_leaves_out_what_the_selection_caught_round_it)
{
    static const struct {
        const char *clipboard, *typed;
    } CASES[] = {
        {" example.org:27990 ", "example.org:27990"},
        {"\r\n \n\ttulip\t\r\nsecond line", "tulip"},
        {"\ufeff\u00a0two\twords\u200b\u3000", "two words"},
        {"caf\xe9 in Latin-1", "caf"},
        {" \n", ""},
        {NULL, ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        TextField field = text_field_create("", TEXT_FIELD_SIZE);
        Input input;
        input_init(&input);
        input_paste(&input, CASES[i].clipboard);
        input_begin_frame(&input, true);
        text_field_edit(&field, &input);
        input_free(&input);
        ck_assert_str_eq(field.text, CASES[i].typed);
    }
}

START_TEST(control_a_selects_all_wherever_the_caret_is)
{
    TextField field = text_field_create("first", TEXT_FIELD_SIZE);
    press(&field, GLFW_KEY_LEFT);
    press(&field, GLFW_KEY_A);
    type(&field, 'a');
    ck_assert_str_eq(field.text, "afirst");
    feed(&field, (InputEvent){INPUT_PRESS, .key = GLFW_KEY_A, .shortcut = GLFW_KEY_A});
    type(&field, 'b');
    ck_assert_str_eq(field.text, "b");
}

TEST_MAIN(control_a_selects_all_wherever_the_caret_is,
          a_paste_leaves_out_what_the_selection_caught_round_it,
          typing_replaces_the_selection_and_edits_whole_characters,
          a_character_that_does_not_fit_is_left_out_whole)
