#include "client/screens/common/ship_grid.h"

#include "shared/math/trig.h"

#define CARD_WIDTH 190.0
#define CARD_HEIGHT 156.0
#define CARD_PICTURE_HEIGHT 108.0
#define SCROLL_BAR 4.0
#define SIDE_WIDTH 330.0
#define BAR_HEIGHT 36.0
#define BUTTON_HEIGHT 30.0
#define BUTTON_GAP 4.0
#define CLOSE_WIDTH 110.0
#define DOUBLE_CLICK_S 0.4
#define TURN_RATE (0.8 * DEGREE) /* for each screen unit of drag */

enum {
    COLUMNS = 4,
    ROWS = 3,
};

_Static_assert(COLUMNS *ROWS < PORTRAIT_COUNT, "no picture in view gives way to another");

ShipGrid ship_grid_begin(Shell *shell, GridPlace *place, const char *title)
{
    const double cards_width = COLUMNS * (CARD_WIDTH + GAP) + SCROLL_BAR;
    const double cards_height = ROWS * (CARD_HEIGHT + GAP) - GAP;
    Rect inside = ui_dialog(&shell->ui, cards_width + MARGIN + SIDE_WIDTH,
                            cards_height + MARGIN + BAR_HEIGHT, title);
    snprintf(shell->title, sizeof shell->title, "%s — Dogfight", title);
    ShipGrid grid = {.shell = shell, .place = place};
    grid.header = (Rect){inside.x + CARD_WIDTH + GAP, inside.y - MARGIN - BAR_HEIGHT + 3,
                         inside.width - CARD_WIDTH - GAP, BAR_HEIGHT};
    grid.side = rect_cut_top(&inside, cards_height, MARGIN);
    grid.cards = rect_cut_left(&grid.side, cards_width, MARGIN);
    grid.footer = inside;
    return grid;
}

static void draw_scroll_bar(const ShipGrid *grid, int rows)
{
    Canvas *canvas = &grid->shell->ui.canvas;
    Rect bar = grid->cards;
    rect_cut_left(&bar, bar.width - SCROLL_BAR, 0);
    canvas_fill(canvas, bar, 2, COLOUR_RULE);
    const double thumb = scalar_max(bar.height * ROWS / rows, 20);
    bar.y += (bar.height - thumb) * grid->place->first_row / (rows - ROWS);
    bar.height = thumb;
    canvas_fill(canvas, bar, 2, COLOUR_MUTED);
}

static int step_asked(const Input *input)
{
    const int pages =
        (input->fresh_key == GLFW_KEY_PAGE_DOWN) - (input->fresh_key == GLFW_KEY_PAGE_UP);
    return input_typed(input, ACTION_MORE) - input_typed(input, ACTION_LESS) +
           COLUMNS * (input_typed(input, ACTION_NEXT) - input_typed(input, ACTION_PREVIOUS)) +
           COLUMNS * ROWS * pages;
}

void ship_grid_navigate(ShipGrid *grid, int count)
{
    Ui *ui = &grid->shell->ui;
    GridPlace *place = grid->place;
    ui_offer(ui, ACTION_NEXT, "Ship");
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    const int step = ui->inert ? 0 : step_asked(ui->input);
    place->selected = (int)scalar_clamp(place->selected + step, 0, scalar_max(count - 1, 0));
    double first_row = place->first_row - (ui->inert ? 0 : scalar_round(ui->input->wheel));
    if (place->selected != place->followed || step != 0) {
        const int row = place->selected / COLUMNS;
        first_row = scalar_clamp(first_row, row - ROWS + 1, row);
        place->followed = place->selected;
        place->turn = 0;
        place->focus = 0;
    }
    place->first_row = (int)scalar_clamp(first_row, 0, scalar_max(rows - ROWS, 0));
    grid->first = place->first_row * COLUMNS;
    grid->end = (int)scalar_min(grid->first + ROWS * COLUMNS, count);
    if (rows > ROWS) {
        draw_scroll_bar(grid, rows);
    }
}

static void draw_picture(Shell *shell, Rect room, ShipCard card, double turn)
{
    Canvas *canvas = &shell->ui.canvas;
    const int tile =
        card.design != NULL ? portraits_request(&shell->portraits, card.design, turn) : NO_PORTRAIT;
    if (tile != NO_PORTRAIT) {
        const double width = room.height * PORTRAIT_WIDTH / PORTRAIT_HEIGHT;
        canvas_portrait(canvas, rect_around(rect_centre(room), width, room.height), tile);
    }
    if (card.badge != NULL) {
        text_at(canvas, vec2(room.x + 10, room.y + 12),
                (TextStyle){11, card.badge_colour, .weight = WEIGHT_BOLD, .tracking = 1,
                            .shadow = true},
                "%s", card.badge);
    }
}

static void draw_figures(Canvas *canvas, Rect rect, double size, const Design *design)
{
    text_in(canvas, rect, (TextStyle){size, .colour = COLOUR_MUTED}, "%s  ·  cost %u  ·  %u part%s",
            ship_class_name(design), design_cost(design, &STANDARD_CATALOGUE), design->part_count,
            design->part_count == 1 ? "" : "s");
}

void ship_grid_feature(ShipGrid *grid, ShipCard card)
{
    Ui *ui = &grid->shell->ui;
    GridPlace *place = grid->place;
    const Rect picture = rect_cut_top(&grid->side, SIDE_WIDTH * 0.62, GAP);
    place->turning =
        ui_clicked(ui, picture) || (place->turning && input_held(ui->input, ACTION_CLICK));
    place->turn -= place->turning ? ui->input->motion.x * TURN_RATE : 0;
    canvas_fill(&ui->canvas, picture, CORNER, colour_faded(COLOUR_TEXT, 0.07));
    draw_picture(grid->shell, picture, card, place->turn);
    if (card.design != NULL && ui_hovers(ui, picture)) {
        text_at(&ui->canvas, vec2(picture.x + picture.width - 10, picture.y + picture.height - 12),
                (TextStyle){11, COLOUR_MUTED, ALIGN_RIGHT, .shadow = true}, "Drag to turn");
    }
    text_in(&ui->canvas, rect_cut_top(&grid->side, 24, 0),
            (TextStyle){SIZE_LARGE, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", card.title);
    Rect words = rect_cut_top(&grid->side, 72, GAP);
    if (card.design != NULL) {
        draw_figures(&ui->canvas, rect_cut_top(&words, 22, 2), SIZE_BODY, card.design);
    }
    text_paragraph(&ui->canvas, words, (TextStyle){13, .colour = COLOUR_TEXT},
                   card.note != NULL ? card.note : "");
}

bool ship_grid_card(const ShipGrid *grid, int index, ShipCard card)
{
    Ui *ui = &grid->shell->ui;
    GridPlace *place = grid->place;
    const int row = (index - grid->first) / COLUMNS;
    Rect rect = {grid->cards.x + index % COLUMNS * (CARD_WIDTH + GAP),
                 grid->cards.y + row * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT};
    const bool clicked = ui_tile(ui, rect, index == place->selected);
    const bool twice =
        clicked && index == place->selected && ui->time_s - place->clicked_s < DOUBLE_CLICK_S;
    if (clicked) {
        place->selected = index;
        place->clicked_s = ui->time_s;
    }
    rect_cut_top(&rect, 3, 0);
    draw_picture(grid->shell, rect_cut_top(&rect, CARD_PICTURE_HEIGHT, 2), card, 0);
    rect = (Rect){rect.x + 10, rect.y, rect.width - 14, rect.height - 6};
    text_in(
        &ui->canvas, rect_cut_top(&rect, 20, 0),
        (TextStyle){15, card.design != NULL ? COLOUR_TEXT : COLOUR_MUTED, .weight = WEIGHT_BOLD},
        "%s", card.title);
    if (card.design != NULL) {
        draw_figures(&ui->canvas, rect, 11, card.design);
    }
    return twice;
}

static bool has_focus(const GridPlace *place, int button, bool is_default)
{
    return place->focus == 0
               ? is_default
               : button == (place->default_button + place->focus) % place->button_count;
}

bool ship_grid_button(ShipGrid *grid, Rect rect, const char *label, int key, bool enabled)
{
    Ui *ui = &grid->shell->ui;
    const bool was_inert = ui->inert;
    ui->inert |= !enabled;
    const bool is_default = key == GLFW_KEY_ENTER;
    const int button = grid->next_button++;
    grid->place->default_button = is_default ? button : grid->place->default_button;
    const bool focused = has_focus(grid->place, button, is_default);
    const bool keyed = (focused && ui_command(ui, ACTION_CONFIRM, label)) ||
                       (!is_default && ui->input->fresh_key == key);
    const bool lit = focused && (enabled || !is_default);
    const bool pressed = (ui_tile(ui, rect, lit) || keyed) && !ui->inert;
    ui->inert = was_inert;

    char name[KEY_NAME_SIZE] = "";
    if (!ui->input->on_controller) {
        key_name(key, name);
    }
    const double opacity = enabled ? 1 : 0.35;
    rect = (Rect){rect.x + 12, rect.y, rect.width - 24, rect.height};
    text_in(&ui->canvas, rect, (TextStyle){SIZE_BODY, .colour = colour_faded(COLOUR_TEXT, opacity)},
            "%s", label);
    text_in(&ui->canvas, rect,
            (TextStyle){SIZE_CAPTION, colour_faded(COLOUR_MUTED, opacity), .align = ALIGN_RIGHT},
            "%s", name);
    return pressed;
}

Rect ship_grid_next_button(ShipGrid *grid)
{
    return rect_cut_top(&grid->side, BUTTON_HEIGHT, BUTTON_GAP);
}

/* The keyboard has a key for each button, and so keeps Enter for the default. */
static void move_focus(const ShipGrid *grid)
{
    Ui *ui = &grid->shell->ui;
    GridPlace *place = grid->place;
    const int count = grid->next_button;
    const int step = ui_key(ui, ACTION_NEXT_TAB) - ui_command(ui, ACTION_PREVIOUS_TAB, "Button");
    const bool keeps = count == place->button_count && (step != 0 || ui->input->on_controller);
    place->focus = keeps && count > 0 ? (place->focus + step + count) % count : 0;
    place->button_count = count;
}

bool ship_grid_end(ShipGrid *grid, const char *news, Colour colour)
{
    Ui *ui = &grid->shell->ui;
    move_focus(grid);
    const Rect line = rect_cut_left(&grid->footer, grid->footer.width - CLOSE_WIDTH - GAP, GAP);
    text_in(&ui->canvas, line, (TextStyle){SIZE_BODY, .colour = colour}, "%s", news);
    return ui_button(ui, grid->footer, "Close", false);
}
