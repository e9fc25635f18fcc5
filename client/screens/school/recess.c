/* The dialog that a lesson ends or pauses on, which says what was learnt and what to do next. */
#include <stdio.h>

#include "client/screens/school/school.h"

#define WIDTH 460.0

enum {
    MOST_SEQUELS = 5
};

typedef struct {
    const char *title;
    const char *text; /* NULL for the lesson's moral */
    struct {
        const char *label; /* NULL past the last */
        Route route;
    } sequels[MOST_SEQUELS];
} RecessPage;

static const RecessPage PAGES[RECESS_COUNT] = {
    [RECESS_PASSED] = {"Lesson passed",
                       NULL,
                       {{"Next", ROUTE_NEXT_LESSON},
                        {"Take it again", ROUTE_RESTART},
                        {"Leave the school", ROUTE_BACK}}},
    [RECESS_WON] = {"You won your first fight",
                    NULL,
                    {{"Play against bots", ROUTE_PLAY_BOTS},
                     {"Build a ship", ROUTE_BUILDER},
                     {"Join a server", ROUTE_JOIN},
                     {"Fight again", ROUTE_RESTART},
                     {"Main menu", ROUTE_BACK}}},
    [RECESS_LOST] = {"Not this time",
                     "Get within 200 m, where it is hard to miss, and keep firing. Aim at the "
                     "diamond, not at the ship. If you lose sight of it, follow the arrow.",
                     {{"Try again", ROUTE_RESTART}, {"Leave the school", ROUTE_BACK}}},
    [RECESS_PAUSED] = {"Paused",
                       "",
                       {{"Resume", ROUTE_STAY},
                        {"Skip this lesson", ROUTE_NEXT_LESSON},
                        {"Start again", ROUTE_RESTART},
                        {"Leave the school", ROUTE_BACK}}},
};

void school_open_recess(School *school, Recess recess)
{
    school->recess = recess;
    school->selected = 0;
}

Route school_recess_frame(School *school, Shell *shell)
{
    Ui *ui = &shell->ui;
    const RecessPage *page = &PAGES[school->recess];
    const char *labels[MOST_SEQUELS];
    int count = 0;
    for (; count < MOST_SEQUELS && page->sequels[count].label != NULL; count++) {
        labels[count] = page->sequels[count].label;
    }
    char next[64];
    if (school->recess == RECESS_PASSED) {
        snprintf(next, sizeof next, "Next: %s", LESSONS[school->lesson + 1].name);
        labels[0] = next;
    }
    snprintf(shell->title, sizeof shell->title, "%s — Dogfight", page->title);

    const char *text = page->text != NULL ? page->text : LESSONS[school->lesson].moral;
    TextStyle style = {.size = 16};
    const double height = text_paragraph(&ui->canvas, (Rect){.width = WIDTH}, style, text);
    const double gap = height > 0 ? MARGIN : 0;
    Rect inside = ui_dialog(ui, WIDTH, height + gap + ui_menu_height(count), page->title);
    style.colour = COLOUR_TEXT;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, height, gap), style, text);
    int chosen = ui_menu(ui, inside, labels, count, &school->selected);
    const int way_out = school->recess == RECESS_PAUSED ? 0 : count - 1;
    if (ui_command(ui, ACTION_BACK, labels[way_out])) {
        chosen = way_out;
    }
    if (chosen < 0) {
        return ROUTE_STAY;
    }
    school->recess = RECESS_NONE;
    return page->sequels[chosen].route;
}
