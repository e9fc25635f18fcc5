/* Lines that are kept to be read again: wrapped, oldest first, and scrolled from the end. */
#pragma once

#include "client/ui/feed.h"

#define BACKLOG_ROW 20.0

enum {
    BACKLOG_LINES = 200
};

/* Zeroed is empty. */
typedef struct {
    FeedLine lines[BACKLOG_LINES]; /* a ring */
    uint64_t count;                /* posted so far */
    uint64_t drawn_count;          /* as of the last drawing */
    int rows_back;                 /* how far it is scrolled from the end */
} Backlog;

/* The oldest makes way. */
void backlog_post(Backlog *backlog, FeedLine line);

/* How many rows the lines take at that width, from the one that was posted at that count. */
int backlog_rows_since(const Backlog *backlog, Ui *ui, uint64_t count, double width);

/* The wheel, Page up and Page down scroll it. Scrolled back, it stays put as lines come. */
void backlog_frame(Backlog *backlog, Ui *ui, Rect area);
