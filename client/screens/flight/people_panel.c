#include "client/screens/flight/people_panel.h"

#include <stdio.h>

#include "client/hud/round.h"
#include "client/hud/wording.h"
#include "client/render/craft.h"
#include "client/storage/search.h"

#define WIDTH 720.0
#define MENU_WIDTH 360.0
#define ROW 32.0
#define FIELD_HEIGHT 38.0
#define CAPTION_HEIGHT 18.0
#define NUMBER_COLUMN 60.0
#define NAME_COLUMN 270.0
#define PLACE_COLUMN 130.0

enum {
    SHOWN_ROWS = 11
};

typedef enum {
    OPTION_MODE,
    OPTION_NEXT,
    OPTION_PASS,
    OPTION_VETO,

    FIRST_PERSONAL_OPTION,
    OPTION_SHIP = FIRST_PERSONAL_OPTION,
    OPTION_IGNORE,
    OPTION_UNIGNORE,
    OPTION_VOTE_KICK,
    OPTION_MUTE,
    OPTION_UNMUTE,
    OPTION_KICK,
    OPTION_BAN,
    OPTION_BACK,
    OPTION_COUNT
} Option;

static const struct {
    const char *label;
    uint32_t power;      /* that it takes, if any */
    Ask ask;             /* ASK_COUNT for one that asks nothing */
    const char *command; /* of such a one; may be NULL */
} OPTIONS[OPTION_COUNT] = {
    [OPTION_MODE] = {"Vote for another mode…", MAY_VOTE_MODE, ASK_VOTE_MODE, NULL},
    [OPTION_NEXT] = {"Vote to end the round…", MAY_VOTE_NEXT, ASK_VOTE_NEXT, NULL},
    [OPTION_PASS] = {"Pass the vote", MAY_DECIDE_VOTE, ASK_COUNT, "/vote pass"},
    [OPTION_VETO] = {"Veto the vote", MAY_DECIDE_VOTE, ASK_COUNT, "/vote veto"},
    [OPTION_SHIP] = {"See their ship", 0, ASK_COUNT, NULL},
    [OPTION_IGNORE] = {"Ignore", MAY_IGNORE, ASK_COUNT, "/ignore"},
    [OPTION_UNIGNORE] = {"Stop ignoring", MAY_IGNORE, ASK_COUNT, "/unignore"},
    [OPTION_VOTE_KICK] = {"Vote to kick…", MAY_VOTE_KICK, ASK_VOTE_KICK, NULL},
    [OPTION_MUTE] = {"Mute…", MAY_MUTE, ASK_MUTE, NULL},
    [OPTION_UNMUTE] = {"Unmute", MAY_MUTE, ASK_COUNT, "/unmute"},
    [OPTION_KICK] = {"Kick…", MAY_KICK, ASK_KICK, NULL},
    [OPTION_BAN] = {"Ban…", MAY_BAN, ASK_BAN, NULL},
    [OPTION_BACK] = {"Back", 0, ASK_COUNT, NULL},
};

/* A person, or else one of the options for the match. */
typedef struct {
    const Person *person;
    Option option;
} Row;

typedef LIST_OF(Row) Rows;

void people_panel_open(PeoplePanel *panel)
{
    *panel = (PeoplePanel){.open = true, .search = text_field_create("", NAME_SIZE)};
    panel->search.placeholder = "Type to find a name";
}

static bool is_offered(Option option, uint32_t powers, const Person *person)
{
    if ((OPTIONS[option].power & ~powers) != 0) {
        return false;
    }
    switch (option) {
    case OPTION_SHIP:
        return person->seat != NO_SEAT;
    case OPTION_IGNORE:
    case OPTION_UNIGNORE:
        return person->ignored == (option == OPTION_UNIGNORE);
    case OPTION_MUTE:
    case OPTION_UNMUTE:
        return person->muted == (option == OPTION_UNMUTE);
    default:
        return true;
    }
}

static void take_option(PeoplePanel *panel, Client *client, Option option, const Person *person)
{
    const char *command = OPTIONS[option].command;
    if (OPTIONS[option].ask != ASK_COUNT) {
        command_dialog_open(&panel->dialog, OPTIONS[option].ask, person);
        return;
    }
    if (person == NULL) {
        client_send_chat(client, command);
        panel->open = false;
    } else if (command != NULL) {
        char line[CHAT_SIZE];
        snprintf(line, sizeof line, "%s %u", command, person->number);
        client_send_chat(client, line);
    }
    panel->chosen.number = 0;
}

static SeatId show_menu(PeoplePanel *panel, Ui *ui, Client *client)
{
    const Person person = panel->chosen;
    const char *labels[OPTION_COUNT];
    Option options[OPTION_COUNT];
    int count = 0;
    for (Option option = FIRST_PERSONAL_OPTION; option < OPTION_COUNT; option++) {
        labels[count] = OPTIONS[option].label;
        options[count] = option;
        count += is_offered(option, person.powers, &person);
    }
    const Rect inside = ui_dialog(ui, MENU_WIDTH, ui_menu_height(count), person.name);
    int chosen = ui_menu(ui, inside, labels, count, &panel->chosen_option);
    chosen = ui_command(ui, ACTION_BACK, "Back") ? count - 1 : chosen;
    if (chosen < 0) {
        return NO_SEAT;
    }
    take_option(panel, client, options[chosen], &person);
    return options[chosen] == OPTION_SHIP ? person.seat : NO_SEAT;
}

/* Pilots, spectators and then leavers, each in the order that they came; leavers newest first. */
static int compare_rows(const void *first, const void *second)
{
    const Person *a = ((const Row *)first)->person;
    const Person *b = ((const Row *)second)->person;
    const int groups = (a->left + (a->seat == NO_SEAT)) - (b->left + (b->seat == NO_SEAT));
    const int numbers = (a->number > b->number) - (a->number < b->number);
    return groups != 0 ? groups : a->left ? -numbers : numbers;
}

static Rows list_rows(const PeoplePanel *panel, const PeopleList *people)
{
    Rows rows = {0};
    LIST_RESERVE(rows, FIRST_PERSONAL_OPTION);
    const char *sought = panel->search.text;
    for (Option option = 0; option < FIRST_PERSONAL_OPTION && sought[0] == '\0'; option++) {
        if ((OPTIONS[option].power & people->powers) != 0) {
            LIST_APPEND(rows, (Row){NULL, option});
        }
    }
    const uint32_t first_person = rows.count;
    for (const PeoplePage *page = people->pages.items;
         page != NULL && page < people->pages.items + people->pages.count; page++) {
        for (const Person *person = page->people; person < page->people + page->count; person++) {
            if (search_finds(sought, person->name)) {
                LIST_APPEND(rows, (Row){person, OPTION_COUNT});
            }
        }
    }
    qsort(rows.items + first_person, rows.count - first_person, sizeof(Row), compare_rows);
    return rows;
}

static void draw_person(Canvas *canvas, Rect row, const Person *person, Roster roster, bool is_own)
{
    const TextStyle style = {15, .colour = person->left ? COLOUR_MUTED : COLOUR_TEXT};
    const TextStyle minor = {SIZE_BODY, .colour = COLOUR_MUTED};
    const RosterEntry *pilot =
        person->seat < roster.seat_count ? &roster.seats[person->seat] : NULL;
    text_in(canvas, rect_cut_left(&row, NUMBER_COLUMN, 0), minor, "%u", person->number);
    Rect name = rect_cut_left(&row, NAME_COLUMN - GAP, GAP);
    const Vec2 dot = rect_centre(rect_cut_left(&name, 10, GAP));
    if (pilot != NULL) {
        canvas_disc(canvas, dot, 5, pilot_colour(roster.mode, pilot->team, person->seat));
    }
    text_in(canvas, name, style, "%s", person->name);
    const Phrase team = pilot != NULL ? team_title(roster.mode, pilot->team) : (Phrase){""};
    text_in(canvas, rect_cut_left(&row, PLACE_COLUMN, 0), minor, "%s",
            person->left           ? "Has left"
            : pilot == NULL        ? "Spectator"
            : pilot->away          ? "Away"
            : team.text[0] != '\0' ? team.text
                                   : "Pilot");

    const char *const marks[] = {is_own ? "you" : "",
                                 person->rank > RANK_PLAYER ? RANK_NAMES[person->rank] : "",
                                 person->muted ? "muted" : "", person->ignored ? "ignored" : ""};
    const Colour colours[] = {COLOUR_ACCENT, COLOUR_GOOD, COLOUR_DANGER, COLOUR_WARNING};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i][0] != '\0') {
            row.x += 10 + text_at(canvas, vec2(row.x, rect_centre(row).y),
                                  (TextStyle){11, colours[i], .weight = WEIGHT_BOLD, .tracking = 1},
                                  "%s", word_in_capitals(marks[i]).text);
        }
    }
}

static void draw_headings(Ui *ui, Rect row)
{
    rect_cut_left(&row, GAP + 4, 0);
    ui_caption(ui, rect_cut_left(&row, NUMBER_COLUMN, 0), "NO.");
    ui_caption(ui, rect_cut_left(&row, NAME_COLUMN, 0), "NAME");
}

static void show_rows(PeoplePanel *panel, Ui *ui, Client *client, Rect area, const Rows *rows)
{
    for (uint32_t i = 0; i < rows->count; i++) {
        const Person *person = rows->items[i].person;
        if (person != NULL && person->number == panel->selected_number) {
            panel->place.selected = (int)i;
        }
    }
    const List list = list_begin(ui, &panel->place, area, ROW, (int)rows->count);
    for (int i = 0; i < (int)rows->count; i++) {
        const Row *row = &rows->items[i];
        Rect rect;
        if (!list_row(&list, i, &rect)) {
            continue;
        }
        const bool chosen = list_choose(&list, i, rect);
        rect_cut_left(&rect, GAP + 4, 0);
        if (row->person != NULL) {
            draw_person(&ui->canvas, rect, row->person, client_roster(client),
                        row->person->number == client_people(client)->own_number);
        } else {
            text_in(&ui->canvas, rect, (TextStyle){15, .colour = COLOUR_ACCENT}, "%s",
                    OPTIONS[row->option].label);
        }
        if (chosen && row->person != NULL) {
            panel->chosen = *row->person;
            panel->chosen_option = 0;
        } else if (chosen) {
            take_option(panel, client, row->option, NULL);
        }
    }
    const Person *selected = rows->count > 0 ? rows->items[panel->place.selected].person : NULL;
    panel->selected_number = selected != NULL ? selected->number : 0;
}

static void show_list(PeoplePanel *panel, Ui *ui, Client *client)
{
    const PeopleList *people = client_people(client);
    const double list_room = list_height(ROW, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, WIDTH, FIELD_HEIGHT + CAPTION_HEIGHT + 2 * GAP + list_room,
                            "People and votes");
    Rect top = rect_cut_top(&inside, FIELD_HEIGHT, GAP);
    const bool types = ui->input->typed.count > 0;
    ui_text_field(ui, rect_cut_left(&top, WIDTH - 110, GAP), &panel->search, true);
    const bool closes = ui_button(ui, top, "Close", false);
    draw_headings(ui, rect_cut_top(&inside, CAPTION_HEIGHT, GAP));
    Rows rows = list_rows(panel, people);
    show_rows(panel, ui, client, inside, &rows);
    if (rows.count == 0) {
        text_in(&ui->canvas, inside, (TextStyle){15, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%s",
                people->own_number == 0 ? "Asking the server…" : "Nobody has that name");
    }
    free(rows.items);
    panel->open &=
        !closes && !ui_command(ui, ACTION_BACK, "Close") && (types || !ui_key(ui, ACTION_PEOPLE));
}

SeatId people_panel_frame(PeoplePanel *panel, Ui *ui, Client *client)
{
    if (panel->dialog.open) {
        /* It closes, so that the server's reply can be seen. */
        panel->open = !command_dialog_frame(&panel->dialog, ui, client);
    } else if (panel->chosen.number != 0) {
        const SeatId seat = show_menu(panel, ui, client);
        panel->open = seat == NO_SEAT;
        return seat;
    } else {
        show_list(panel, ui, client);
    }
    return NO_SEAT;
}
