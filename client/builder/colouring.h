/* The builder's views: each sorts a ship's attached parts into a few kinds, with a colour each. */
#pragma once

#include "client/builder/appraisal.h"

typedef enum {
    COLOUR_BY_PAINT, /* no view: the ship as it flies */
    COLOUR_BY_PLATING,
    COLOUR_BY_LINES,     /* of fire, and exhausts */
    COLOUR_BY_STRUCTURE, /* what falls off if a part is lost */
    COLOUR_BY_COUNT
} ColourBy;

enum {
    MAX_SWATCHES = 6,
    NO_SWATCH = 0xff,
};

/* One row of a legend. */
typedef struct {
    uint32_t colour; /* 0xRRGGBB */
    char label[48];
    uint16_t part_count;
} Swatch;

typedef struct {
    uint8_t swatch_count;
    Swatch swatches[MAX_SWATCHES];
    uint8_t swatch_of[DESIGN_MAX_PARTS]; /* NO_SWATCH for a part that keeps its paint */
    char remark[2 * TALLY_TEXT_SIZE];    /* a line over the legend */
} Colouring;

/* `pointed` is the part under the cursor, or NO_PART. */
void colouring_make(Colouring *colouring, ColourBy view, const Design *design,
                    const Appraisal *appraisal, uint16_t pointed);
