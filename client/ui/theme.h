/* The interface's colours and sizes. */
#pragma once

#include "client/render/palette.h"

#define COLOUR_TEXT ((Colour){0.92, 0.95, 0.98, 1})
#define COLOUR_MUTED ((Colour){0.58, 0.65, 0.74, 1})
#define COLOUR_ACCENT ((Colour){0.36, 0.8, 1, 1})
#define COLOUR_PANEL ((Colour){0.07, 0.095, 0.145, 0.86})
#define COLOUR_DIALOG ((Colour){0.085, 0.11, 0.165, 0.985})
#define COLOUR_RULE ((Colour){0.6, 0.75, 1, 0.16})

/* These follow the player's colour set, so they are no constants. */
#define COLOUR_GOOD (palette()->good)
#define COLOUR_WARNING (palette()->warning)
#define COLOUR_DANGER (palette()->danger)
#define COLOUR_FRIEND (palette()->friendly)
#define COLOUR_FOE (palette()->hostile)
#define COLOUR_TARGET (palette()->target)

#define SIZE_CAPTION 12.0
#define SIZE_BODY 14.0
#define SIZE_LARGE 18.0
#define SIZE_HEADING 26.0

#define CORNER 6.0
#define MARGIN 16.0
#define GAP 8.0
