/* The colours that carry a meaning, in a set for each kind of colour vision. */
#pragma once

#include "client/render/colour.h"

typedef enum {
    COLOURS_STANDARD,
    COLOURS_RED_GREEN,   /* for protanopia and deuteranopia */
    COLOURS_BLUE_YELLOW, /* for tritanopia */
    COLOUR_SET_COUNT
} ColourSet;

enum {
    PILOT_COLOUR_COUNT = 8
};

/* What the builder's see-through parts mean. */
typedef enum {
    GHOST_GOOD,
    GHOST_DOUBTFUL,
    GHOST_BAD,
    GHOST_SELECTED,
    GHOST_TARGET,
    GHOST_TINT_COUNT
} GhostTint;

typedef struct {
    Colour good, warning, danger;
    Colour friendly, hostile, target;
    Colour ghosts[GHOST_TINT_COUNT];
    Colour pilots[PILOT_COLOUR_COUNT]; /* by seat, in a match without teams */
    bool repaints_teams; /* with `teams`, in place of the colours that the server names */
    Colour teams[2];
} Palette;

/* The set in force. Like a theme it is the whole program's, and only the frame's thread uses it. */
const Palette *palette(void);
void palette_choose(ColourSet set);
