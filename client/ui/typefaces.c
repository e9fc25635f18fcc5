#include "client/ui/typefaces.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "client/assets/assets.h"
#include "client/ui/system_fonts.h"
#include "shared/base/memory.h"
#include "shared/base/utf8.h"

typedef struct {
    FT_Face built_in;
    SystemFonts *fallbacks;  /* NULL until one is needed */
    FT_Face *fallback_faces; /* of each; NULL until it is needed */
} FaceChain;

struct Typefaces {
    FT_Library library;
    FaceChain chains[WEIGHT_COUNT];
};

static const char *const BUILT_IN[WEIGHT_COUNT] = {
    [WEIGHT_REGULAR] = "Inter-Medium",
    [WEIGHT_BOLD] = "Inter-SemiBold",
};

Typefaces *typefaces_create(void)
{
    Typefaces *typefaces = memory_allocate(1, sizeof *typefaces);
    FT_Error failure = FT_Init_FreeType(&typefaces->library);
    for (Weight weight = 0; weight < WEIGHT_COUNT && failure == 0; weight++) {
        const Asset *font = asset_find(BUILT_IN[weight]);
        failure = FT_New_Memory_Face(typefaces->library, font->bytes, (FT_Long)font->size, 0,
                                     &typefaces->chains[weight].built_in);
    }
    if (failure != 0) {
        abort(); /* out of memory */
    }
    return typefaces;
}

void typefaces_destroy(Typefaces *typefaces)
{
    for (FaceChain *chain = typefaces->chains; chain < typefaces->chains + WEIGHT_COUNT; chain++) {
        if (chain->fallbacks != NULL) {
            system_fonts_destroy(chain->fallbacks);
        }
        free(chain->fallback_faces);
    }
    FT_Done_FreeType(typefaces->library); /* and its faces */
    free(typefaces);
}

/* NULL if the font lacks the character or cannot be read. */
static FT_Face open_fallback(FT_Library library, FaceChain *chain, int rank, uint32_t character)
{
    FontFile file;
    if (!system_fonts_offer(chain->fallbacks, rank, character, &file)) {
        return NULL;
    }
    if (chain->fallback_faces[rank] == NULL) {
        FT_New_Face(library, file.path, file.face_index, &chain->fallback_faces[rank]);
    }
    return chain->fallback_faces[rank];
}

/* Into the face's slot. Hinting is off, so that text has one width at every scale. */
static bool render(FT_Face face, FT_UInt glyph, int pixel_size)
{
    return FT_IS_SCALABLE(face) && FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixel_size) == 0 &&
           FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0;
}

static bool render_character(FT_Face face, uint32_t character, int pixel_size)
{
    const FT_UInt glyph = face != NULL ? FT_Get_Char_Index(face, character) : 0;
    return glyph != 0 && render(face, glyph, pixel_size);
}

static GlyphImage image_in(FT_Face face)
{
    const FT_GlyphSlotRec *slot = face->glyph;
    return (GlyphImage){.coverage = slot->bitmap.buffer,
                        .width = (int)slot->bitmap.width,
                        .height = (int)slot->bitmap.rows,
                        .row_bytes = slot->bitmap.pitch,
                        .left = slot->bitmap_left,
                        .top = -slot->bitmap_top,
                        .advance = (double)slot->linearHoriAdvance / 65536};
}

GlyphImage typefaces_render(Typefaces *typefaces, uint32_t character, Weight weight, int pixel_size)
{
    FaceChain *chain = &typefaces->chains[weight];
    if (render_character(chain->built_in, character, pixel_size)) {
        return image_in(chain->built_in);
    }
    if (chain->fallbacks == NULL) {
        chain->fallbacks = system_fonts_list(weight == WEIGHT_BOLD);
        chain->fallback_faces =
            memory_allocate((size_t)system_fonts_count(chain->fallbacks) + 1, sizeof(FT_Face));
    }
    for (int rank = 0; rank < system_fonts_count(chain->fallbacks); rank++) {
        FT_Face face = open_fallback(typefaces->library, chain, rank, character);
        if (render_character(face, character, pixel_size)) {
            return image_in(face);
        }
    }
    /* A font's first glyph is its box. */
    return !utf8_is_blank(character) && render(chain->built_in, 0, pixel_size)
               ? image_in(chain->built_in)
               : (GlyphImage){0};
}
