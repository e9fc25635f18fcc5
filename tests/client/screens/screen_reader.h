/* Reads a frame back from the shapes on the canvas, as an eye would: its letters, its key caps and
 * the school's green ring. */
#pragma once

#include <string.h>

#include "client/screens/school/school.h"

#define CAP_OPENS '\1'
#define CAP_CLOSES '\2'

enum { /* as canvas.frag has them */
    DRAWN_TRIANGLE = 1,
    DRAWN_GLYPH = 2,
};

/* The ASCII that was drawn, in order. Spaces leave no ink, so it has none. */
typedef struct {
    char text[8192];
} ScreenText;

static inline bool has_tint(const CanvasShape *shape, Colour colour)
{
    return shape->tint[0] == (float)colour.red && shape->tint[1] == (float)colour.green &&
           shape->tint[2] == (float)colour.blue;
}

static inline char letter_of(const CanvasShape *shape, const Glyph *const *glyphs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if ((float)glyphs[i]->x == shape->picture[0] && (float)glyphs[i]->y == shape->picture[1]) {
            const uint64_t character = glyphs[i]->key >> 32;
            return (char)(character < 128 ? character : '?');
        }
    }
    return '?';
}

static inline void screen_read(const Canvas *canvas, ScreenText *screen)
{
    static const Glyph *glyphs[GLYPH_SLOTS];
    size_t count = 0;
    for (const Glyph *glyph = canvas->font.glyphs; glyph < canvas->font.glyphs + GLYPH_SLOTS;
         glyph++) {
        glyphs[count] = glyph;
        count += glyph->key != 0 && glyph->width > 0;
    }
    char *end = screen->text;
    const CanvasShape *cap = NULL;
    for (uint32_t i = 0; i < canvas->shapes.count && end + 4 < screen->text + sizeof screen->text;
         i++) {
        const CanvasShape *shape = &canvas->shapes.items[i];
        const bool is_glyph = shape->kind == DRAWN_GLYPH;
        if (cap != NULL && (!is_glyph || shape->centre[0] > cap->centre[0] + cap->half_size[0])) {
            *end++ = CAP_CLOSES;
            cap = NULL;
        }
        if (!is_glyph && has_tint(shape, COLOUR_KEY_CAP)) {
            *end++ = CAP_OPENS;
            cap = shape;
        } else if (is_glyph && !has_tint(shape, (Colour){0})) { /* no shadow */
            *end++ = letter_of(shape, glyphs, count);
        }
    }
    *end = '\0';
}

/* Where the words are, or NULL. */
static inline const char *screen_find(const char *text, const char *words)
{
    char ink[256];
    size_t length = 0;
    for (; *words != '\0' && length + 1 < sizeof ink; words++) {
        ink[length] = *words;
        length += *words != ' ';
    }
    ink[length] = '\0';
    return strstr(text, ink);
}

/* The first of the key caps that stand before some words, or NO_KEY. */
static inline int screen_key_for(const char *text, const char *words)
{
    char sought[64];
    snprintf(sought, sizeof sought, "%c%s", CAP_CLOSES, words);
    const char *at = screen_find(text, sought);
    while (at != NULL && (*at != CAP_OPENS || at[-1] == CAP_CLOSES)) {
        at--;
    }
    char id[KEY_NAME_SIZE] = "";
    if (at != NULL) {
        snprintf(id, sizeof id, "%.*s", (int)(strchr(at, CAP_CLOSES) - at - 1), at + 1);
    }
    int key = NO_KEY;
    return at != NULL && key_from_id(id, &key) ? key : NO_KEY;
}

/* The ring, or the arrow toward it; or NULL. */
static inline const CanvasShape *screen_beacon(const Canvas *canvas)
{
    for (uint32_t i = canvas->shapes.count; i-- > 0;) {
        if (has_tint(&canvas->shapes.items[i], COLOUR_BEACON)) {
            return &canvas->shapes.items[i];
        }
    }
    return NULL;
}
