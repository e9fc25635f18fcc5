#include "client/ui/backlog.h"

#include <string.h>

#define ROWS_PER_NOTCH 3

static const TextStyle STYLE = {.size = SIZE_BODY};

void backlog_post(Backlog *backlog, FeedLine line)
{
    backlog->lines[backlog->count++ % BACKLOG_LINES] = line;
}

static uint64_t oldest_kept(const Backlog *backlog)
{
    return backlog->count > BACKLOG_LINES ? backlog->count - BACKLOG_LINES : 0;
}

/* Returns its rows. Of them it draws those that fall in the area, in which its first is `row`. */
static int lay_out(Canvas *canvas, const FeedLine *line, Rect area, int row)
{
    TextStyle style = STYLE;
    style.colour = line->colour;
    int rows = 0;
    for (const char *text = line->text; *text != '\0'; rows++) {
        const size_t length = text_wrap(canvas, style, text, area.width);
        const double middle = (row + rows + 0.5) * BACKLOG_ROW;
        if (middle > 0 && middle < area.height) {
            text_at(canvas, vec2(area.x, area.y + middle), style, "%.*s", (int)length, text);
        }
        text += length + strspn(text + length, " ");
    }
    return rows;
}

int backlog_rows_since(const Backlog *backlog, Ui *ui, uint64_t count, double width)
{
    int rows = 0;
    for (uint64_t i = count > oldest_kept(backlog) ? count : oldest_kept(backlog);
         i < backlog->count; i++) {
        rows += lay_out(&ui->canvas, &backlog->lines[i % BACKLOG_LINES], (Rect){.width = width}, 0);
    }
    return rows;
}

static int rows_scrolled(const Ui *ui, int page)
{
    const int key = ui->input->fresh_key;
    return (int)scalar_round(ROWS_PER_NOTCH * ui->input->wheel) +
           page * ((key == GLFW_KEY_PAGE_UP) - (key == GLFW_KEY_PAGE_DOWN));
}

void backlog_frame(Backlog *backlog, Ui *ui, Rect area)
{
    const int shown = (int)scalar_round(area.height / BACKLOG_ROW);
    const int total = backlog_rows_since(backlog, ui, 0, area.width);
    if (backlog->rows_back > 0) {
        backlog->rows_back += backlog_rows_since(backlog, ui, backlog->drawn_count, area.width);
    }
    backlog->drawn_count = backlog->count;
    backlog->rows_back = (int)scalar_clamp(backlog->rows_back + rows_scrolled(ui, shown - 1), 0,
                                           scalar_max(total - shown, 0));
    const int rows_above = total - shown - backlog->rows_back;
    int row = -rows_above;
    for (uint64_t i = oldest_kept(backlog); i < backlog->count && row < shown; i++) {
        row += lay_out(&ui->canvas, &backlog->lines[i % BACKLOG_LINES], area, row);
    }
    if (total > shown) {
        const Rect thumb = {area.x + area.width + 4, area.y + area.height * rows_above / total, 4,
                            area.height * shown / total};
        canvas_fill(&ui->canvas, thumb, 2, backlog->rows_back > 0 ? COLOUR_ACCENT : COLOUR_MUTED);
    }
}
