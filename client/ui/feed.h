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
} FeedLine;

/* Zeroed is empty. */
typedef struct {
    FeedLine lines[FEED_LINES]; /* newest first */
} Feed;

void feed_post(Feed *feed, const Ui *ui, Colour colour, const char *format, ...) PRINTF_LIKE(4, 5);

/* Downward from the top of an area. */
void feed_draw(const Feed *feed, Ui *ui, Rect area, Align align);
