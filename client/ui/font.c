#include "client/ui/font.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/math/random.h"

void font_init(Font *font)
{
    memset(font, 0, sizeof *font);
    font->typefaces = typefaces_create();
    font->atlas = memory_allocate(ATLAS_SIZE, sizeof *font->atlas);
}

void font_free(Font *font)
{
    if (font->typefaces != NULL) {
        typefaces_destroy(font->typefaces);
    }
    free(font->atlas);
}

void font_begin_frame(Font *font)
{
    if (font->full) {
        memset(font->glyphs, 0, sizeof font->glyphs);
        font->glyph_count = 0;
        font->shelf_x = font->shelf_y = font->shelf_height = 0;
        font->full = false;
    }
}

static bool find_room(Font *font, Glyph *glyph)
{
    if (font->shelf_x + glyph->width > ATLAS_SIZE) {
        font->shelf_y += font->shelf_height;
        font->shelf_x = font->shelf_height = 0;
    }
    if (glyph->width > ATLAS_SIZE || font->shelf_y + glyph->height > ATLAS_SIZE ||
        font->glyph_count >= GLYPH_SLOTS / 2) {
        font->full = true;
        return false;
    }
    glyph->x = font->shelf_x;
    glyph->y = font->shelf_y;
    font->shelf_x += glyph->width;
    font->shelf_height = glyph->height > font->shelf_height ? glyph->height : font->shelf_height;
    font->glyph_count++;
    return true;
}

static Glyph rasterise(Font *font, uint32_t character, Weight weight, int pixel_size)
{
    const GlyphImage image = typefaces_render(font->typefaces, character, weight, pixel_size);
    Glyph glyph = {.width = image.width,
                   .height = image.height,
                   .left = image.left,
                   .top = image.top,
                   .advance = image.advance};
    if (!find_room(font, &glyph)) {
        return (Glyph){0};
    }
    for (int row = 0; row < glyph.height && glyph.width > 0; row++) {
        memcpy(&font->atlas[glyph.y + row][glyph.x], image.coverage + row * image.row_bytes,
               (size_t)glyph.width);
    }
    font->changed_y = glyph.y < font->changed_y ? glyph.y : font->changed_y;
    return glyph;
}

Glyph font_glyph(Font *font, uint32_t character, Weight weight, int pixel_size)
{
    const uint64_t key = (uint64_t)character << 32 | (uint64_t)pixel_size << 8 | weight;
    uint64_t slot = random_scramble(key) % GLYPH_SLOTS;
    while (font->glyphs[slot].key != key && font->glyphs[slot].key != 0) {
        slot = (slot + 1) % GLYPH_SLOTS;
    }
    if (font->glyphs[slot].key == key || font->full) {
        return font->glyphs[slot]; /* a free slot is blank */
    }
    Glyph glyph = rasterise(font, character, weight, pixel_size);
    if (!font->full) {
        glyph.key = key;
        font->glyphs[slot] = glyph;
    }
    return glyph;
}
