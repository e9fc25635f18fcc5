/* The interface's colours and sizes. */
#pragma once

#include "client/render/colour.h"

#define COLOUR_TEXT ((Colour){0.92, 0.95, 0.98, 1})
#define COLOUR_MUTED ((Colour){0.58, 0.65, 0.74, 1})
#define COLOUR_ACCENT ((Colour){0.36, 0.8, 1, 1})
#define COLOUR_GOOD ((Colour){0.42, 0.92, 0.62, 1})
#define COLOUR_WARNING ((Colour){1, 0.76, 0.3, 1})
#define COLOUR_DANGER ((Colour){1, 0.4, 0.36, 1})
#define COLOUR_PANEL ((Colour){0.07, 0.095, 0.145, 0.86})
#define COLOUR_DIALOG ((Colour){0.085, 0.11, 0.165, 0.985})
#define COLOUR_RULE ((Colour){0.6, 0.75, 1, 0.16})

#define SIZE_CAPTION 12.0
#define SIZE_BODY 14.0
#define SIZE_LARGE 18.0
#define SIZE_HEADING 26.0

#define CORNER 6.0
#define MARGIN 16.0
#define GAP 8.0
