/* Short messages that show for a while and fade. */
#pragma once

#include "client/ui/widgets.h"

enum {
    FEED_LINES = 6
};

typedef struct {
    char text[sizeof(Error)];
    Colour colour;
    double posted_s;
    bool reads_on; /* it goes under others of its kind that came with it, as in a paragraph */
} FeedLine;

/* Zeroed is empty. */
typedef struct {
    FeedLine lines[FEED_LINES]; /* newest first */
} Feed;

FeedLine feed_line(const Ui *ui, Colour colour, const char *format, ...) PRINTF_LIKE(3, 4);
void feed_add(Feed *feed, FeedLine line);

/* The two in one. */
void feed_post(Feed *feed, const Ui *ui, Colour colour, const char *format, ...) PRINTF_LIKE(4, 5);

/* Downward from the top of an area: the newest, and as many more as it has room for. */
void feed_draw(const Feed *feed, Ui *ui, Rect area, Align align);

/* The same, centred, and each on a panel that keeps off the others, to be read over a dialog. */
void feed_draw_plated(const Feed *feed, Ui *ui, Rect area);
