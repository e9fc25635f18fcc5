#include "client/screens/common/notices.h"

#include "client/ui/announcements.h"

#define WIDEST 760.0
#define TOP 100.0 /* under a round's clock */

void notices_post_failure(Shell *shell, const Error *failure)
{
    feed_post(&shell->notices, &shell->ui, COLOUR_DANGER, "Not saved: %s", failure->message);
}

void notices_frame(Shell *shell)
{
    Ui *ui = &shell->ui;
    for (ExportNews news; exports_next_news(&shell->exports, false, &news);) {
        if (news.saved) {
            feed_post(&shell->notices, ui, COLOUR_TEXT, "Saved as %s", news.file.text);
        } else {
            notices_post_failure(shell, &news.failure);
        }
    }
    if (!shell->wants_picture) { /* or one picture would have the last one's name on it */
        const double width = scalar_min(WIDEST, ui_middle_width(ui) - 2 * MARGIN);
        feed_draw_plated(&shell->notices, ui,
                         (Rect){(ui->canvas.size.x - width) / 2, TOP, width, 0});
    }
}
