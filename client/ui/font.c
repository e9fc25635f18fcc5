#include "client/ui/font.h"

#include <string.h>

#include "client/assets/assets.h"
#include "shared/base/memory.h"
#include "shared/math/random.h"

enum {
    ATLAS_SIZE = 2048
};

void font_init(Font *font)
{
    memset(font, 0, sizeof *font);
    stbtt_InitFont(&font->faces[WEIGHT_REGULAR], asset_bytes("Inter-Medium"), 0);
    stbtt_InitFont(&font->faces[WEIGHT_BOLD], asset_bytes("Inter-SemiBold"), 0);
    gpu_create_texture(UNIT_GLYPHS, GL_R8, ATLAS_SIZE, ATLAS_SIZE);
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
    if (font->shelf_y + glyph->height > ATLAS_SIZE || font->glyph_count >= GLYPH_SLOTS / 2) {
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
    const stbtt_fontinfo *face = &font->faces[weight];
    const float scale = stbtt_ScaleForMappingEmToPixels(face, (float)pixel_size);
    int advance = 0;
    stbtt_GetCodepointHMetrics(face, (int)character, &advance, NULL);

    Glyph glyph = {.advance = (float)advance * scale};
    unsigned char *pixels = stbtt_GetCodepointBitmap(
        face, scale, scale, (int)character, &glyph.width, &glyph.height, &glyph.left, &glyph.top);
    if (find_room(font, &glyph) && pixels != NULL) {
        glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
        glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.x, glyph.y, glyph.width, glyph.height, GL_RED,
                        GL_UNSIGNED_BYTE, pixels);
    } else {
        glyph.width = 0;
    }
    stbtt_FreeBitmap(pixels, NULL);
    return glyph;
}

Glyph font_glyph(Font *font, uint32_t character, Weight weight, int pixel_size)
{
    const uint64_t key = (uint64_t)character << 32 | (uint64_t)pixel_size << 8 | weight;
    uint64_t slot = random_scramble(key) % GLYPH_SLOTS;
    while (font->glyphs[slot].key != key && font->glyphs[slot].key != 0) {
        slot = (slot + 1) % GLYPH_SLOTS;
    }
    if (font->glyphs[slot].key == key) {
        return font->glyphs[slot];
    }
    Glyph glyph = rasterise(font, character, weight, pixel_size);
    if (!font->full) {
        glyph.key = key;
        font->glyphs[slot] = glyph;
    }
    return glyph;
}
