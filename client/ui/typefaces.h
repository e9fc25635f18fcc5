/* The shapes of characters. Inter is built in. What it lacks, such as Chinese, Japanese and Korean,
 * comes from the system's fonts, which are not looked at until the first such character. */
#pragma once

#include <stdint.h>

typedef enum {
    WEIGHT_REGULAR,
    WEIGHT_BOLD,
    WEIGHT_COUNT
} Weight;

/* All in pixels. */
typedef struct {
    const uint8_t *coverage; /* rows from the top, a byte for each pixel */
    int width, height, row_bytes;
    int left, top; /* from the pen, on the baseline; y is down */
    double advance;
} GlyphImage;

typedef struct Typefaces Typefaces;

Typefaces *typefaces_create(void);
void typefaces_destroy(Typefaces *typefaces);

/* The image lasts until the next call. A character that no font has is a box. */
GlyphImage typefaces_render(Typefaces *typefaces, uint32_t character, Weight weight,
                            int pixel_size);
