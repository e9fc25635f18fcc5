/* An atlas of glyphs, each rasterised at the exact pixel size of its use, so that text is crisp on
 * any display. No OpenGL here: the canvas copies the rows that have changed. */
#pragma once

#include <stdbool.h>

#include "client/ui/typefaces.h"

/* All in pixels. */
typedef struct {
    uint64_t key; /* 0 in a free slot */
    int x, y;     /* in the atlas */
    int width, height;
    int left, top; /* from the pen, on the baseline */
    double advance;
} Glyph;

enum {
    GLYPH_SLOTS = 8192,
    ATLAS_SIZE = 2048, /* pixels each way */
};

typedef struct {
    Typefaces *typefaces;
    Glyph glyphs[GLYPH_SLOTS]; /* a hash table */
    uint32_t glyph_count;

    uint8_t (*atlas)[ATLAS_SIZE];
    int shelf_x, shelf_y, shelf_height; /* the row of glyphs that is being filled */
    int changed_y; /* glyphs were added from here to the foot of the shelf; ATLAS_SIZE for none */
    bool full;
} Font;

void font_init(Font *font);

/* Also one that is zeroed. */
void font_free(Font *font);

/* Empties the atlas if it filled up in the last frame. */
void font_begin_frame(Font *font);

/* Once the atlas is full, new glyphs are blank for the rest of the frame. */
Glyph font_glyph(Font *font, uint32_t character, Weight weight, int pixel_size);
