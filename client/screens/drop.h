/* A file that has been dropped on the window: what it is, and the question that it raises. */
#pragma once

#include "client/screens/common/shell.h"

typedef enum {
    DROP_NONE,
    DROP_SHIP,
    DROP_REPLAY,
    DROP_NEWS, /* there is only something to tell */
} DropKind;

/* Zeroed is none. */
typedef struct {
    DropKind kind;
    FilePath path;
    Design design; /* of a ship */
    const char *title;
    Error message;
} Drop;

/* Reads enough of what was dropped in this frame to know that it will open. */
void drop_examine(Drop *drop, const Input *input);

/* The dialog for news, or for a file that would end a match. Returns whether to open the file all
 * the same. The drop is over once its kind is DROP_NONE. */
bool drop_ask(Drop *drop, Shell *shell, bool hosting);
