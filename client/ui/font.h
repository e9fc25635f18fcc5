/* Inter, rasterised at the exact pixel size of each use, so that text is crisp on any display. */
#pragma once

#include <stb_truetype.h>

#include "client/render/gpu.h"

typedef enum {
    WEIGHT_REGULAR,
    WEIGHT_BOLD,
    WEIGHT_COUNT
} Weight;

/* All in pixels. */
typedef struct {
    uint64_t key; /* 0 in a free slot */
    int x, y;     /* in the atlas */
    int width, height;
    int left, top; /* from the pen, on the baseline */
    double advance;
} Glyph;

enum {
    GLYPH_SLOTS = 8192
};

typedef struct {
    stbtt_fontinfo faces[WEIGHT_COUNT];
    Glyph glyphs[GLYPH_SLOTS]; /* a hash table */
    uint32_t glyph_count;
    int shelf_x, shelf_y, shelf_height; /* the row of the atlas that is being filled */
    bool full;
} Font;

/* Leaves its atlas on UNIT_GLYPHS. */
void font_init(Font *font);

/* Empties the atlas if it filled up in the last frame. */
void font_begin_frame(Font *font);

/* Once the atlas is full, new glyphs are blank for the rest of the frame. */
Glyph font_glyph(Font *font, uint32_t character, Weight weight, int pixel_size);
