/* The settings for the eyes, as the screens apply them. */
#include "tests/client/screens/desk.h"

#define OVERHANG 2.0 /* pixels: of a shadow, or a glyph's margin */

static void assert_all_on_screen(Desk desk, const char *what)
{
    desk_settle(desk);
    const Canvas *canvas = &desk.shell->ui.canvas;
    ck_assert_uint_gt(canvas->shapes.count, 50);
    for (const CanvasShape *shape = canvas->shapes.items;
         shape < canvas->shapes.items + canvas->shapes.count; shape++) {
        const Vec2 off = {
            fabs(shape->centre[0] - PIXELS.x / 2) + shape->half_size[0] - PIXELS.x / 2,
            fabs(shape->centre[1] - PIXELS.y / 2) + shape->half_size[1] - PIXELS.y / 2};
        const bool is_bar = shape->half_size[0] >= PIXELS.x / 2; /* whose corners are hidden */
        if (shape->axis[1] == 0 && !is_bar && scalar_max(off.x, off.y) > OVERHANG) {
            ck_abort_msg("at %u%%, %s has a shape at %.0f, %.0f that is off the screen",
                         desk.shell->preferences.interface_percent, what, shape->centre[0],
                         shape->centre[1]);
        }
    }
}

static Desk open_at(uint32_t percent)
{
    const Desk desk = desk_open();
    desk.shell->preferences.interface_percent = percent;
    desk.shell->preferences.searches_lan = false;
    snprintf(desk.shell->preferences.hub, ADDRESS_SIZE, "off");
    return desk;
}

static const uint32_t EXTREMES[] = {LEAST_INTERFACE_PERCENT, MOST_INTERFACE_PERCENT};

START_TEST(every_screen_of_the_main_menu_is_whole_at_the_extremes_of_size)
{
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        const Desk desk = open_at(EXTREMES[i]);
        assert_all_on_screen(desk, "the menu");
        while (!desk.shell->in_settings) {
            desk_press(desk, GLFW_KEY_ESCAPE);
            desk_settle(desk);
            desk_press(desk, GLFW_KEY_DOWN);
            desk_press(desk, GLFW_KEY_ENTER);
            assert_all_on_screen(desk, desk.shell->title);
        }
        desk_close(desk);
    }
}
END_TEST

/* Marks on the world may lie half off the screen, so this looks at the panels. */
START_TEST(the_instruments_keep_apart_at_the_extremes_of_size)
{
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        const Desk desk = open_at(EXTREMES[i]);
        desk.shell->preferences.field_of_view = 90;
        screens_open_match(desk.screens, desk.shell);
        while (!desk.screens->flight.alive) {
            desk_frame(desk);
        }
        desk_press(desk, GLFW_KEY_L); /* which brings up the altitude */
        desk_settle(desk);
        const Ui *ui = &desk.shell->ui;
        ck_assert_double_eq_tol(ui->canvas.scale, EXTREMES[i] / 100.0, 1e-9);
        ck_assert_double_eq_tol(camera_field_of_view(&desk.shell->stage.camera), 90 * DEGREE,
                                10 * DEGREE);
        ck_assert_uint_ge(ui->panels.count, 4);
        for (const Rect *a = ui->panels.rects; a < ui->panels.rects + ui->panels.count; a++) {
            ck_assert(a->x >= 0 && a->x + a->width <= ui->canvas.size.x);
            ck_assert(a->y >= 0 && a->y + a->height <= ui->canvas.size.y);
            for (const Rect *b = ui->panels.rects; b < a; b++) {
                ck_assert_msg(a->x >= b->x + b->width || b->x >= a->x + a->width ||
                                  a->y >= b->y + b->height || b->y >= a->y + a->height,
                              "the panels at %.0f, %.0f and %.0f, %.0f overlap", a->x, a->y, b->x,
                              b->y);
            }
        }
        desk_close(desk);
    }
}
END_TEST

START_TEST(a_click_lands_on_what_is_drawn_under_it_at_any_size)
{
    for (size_t i = 0; i < COUNT_OF(EXTREMES); i++) {
        const Desk desk = open_at(EXTREMES[i]);
        desk_settle(desk);
        const Ui *ui = &desk.shell->ui;
        const Rect settings = ui->panels.rects[ui->panels.count - 2]; /* the last row is Quit */
        const Vec2 pixel = vec2_scale(rect_centre(settings), ui->canvas.scale);
        input_queue(&desk.shell->input, (InputEvent){INPUT_POINTER, .place = pixel});
        desk_press(desk, KEY_MOUSE_LEFT);
        ck_assert(desk.screens->menu.settings.open);
        desk_close(desk);
    }
}
END_TEST

START_TEST(the_display_page_changes_colours_and_shake_at_once)
{
    const Desk desk = open_at(100);
    const Preferences *preferences = &desk.shell->preferences;
    desk.shell->preferences.shakes = false; /* as a released file may have it */
    settings_dialog_open(&desk.screens->menu.settings, desk.shell);
    const int keys[] = {GLFW_KEY_RIGHT, GLFW_KEY_DOWN,  GLFW_KEY_DOWN,
                        GLFW_KEY_DOWN,  GLFW_KEY_RIGHT, GLFW_KEY_DOWN};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        desk_press(desk, keys[i]);
    }
    ck_assert_double_gt(COLOUR_GOOD.blue, COLOUR_GOOD.green);
    ck_assert_double_eq(preferences_shake(preferences), 0);
    desk_press(desk, GLFW_KEY_RIGHT);
    ck_assert_double_eq(preferences_shake(preferences), 0.1);
    desk_close(desk);
}
END_TEST

TEST_MAIN(every_screen_of_the_main_menu_is_whole_at_the_extremes_of_size,
          the_instruments_keep_apart_at_the_extremes_of_size,
          a_click_lands_on_what_is_drawn_under_it_at_any_size,
          the_display_page_changes_colours_and_shake_at_once)
