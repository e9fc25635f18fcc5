/* Standard output or error, written by a thread of its own. A paused terminal, a reader that stalls
 * or a full disk costs text, and never makes the caller wait. */
#pragma once

#include <stdbool.h>

typedef struct Outlet Outlet;

Outlet *outlet_create(int descriptor);

/* Gives what is waiting half a second to be written. */
void outlet_destroy(Outlet *outlet);

/* From any thread. False if the text was dropped, because megabytes are waiting already. */
bool outlet_put(Outlet *outlet, const char *text);
