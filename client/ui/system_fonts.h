/* Where the system keeps its fonts. Each system answers in its own way. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *path; /* lasts as long as the list */
    int face_index;   /* as FreeType counts the faces of a file */
} FontFile;

typedef struct SystemFonts SystemFonts;

/* Plain outline fonts, ranked from the best. The player's locale decides between the Chinese,
 * Japanese and Korean forms of a character. This is the only search, so a stranger's text costs
 * none, however many scripts it mixes. */
SystemFonts *system_fonts_list(bool bold);
void system_fonts_destroy(SystemFonts *fonts);

int system_fonts_count(const SystemFonts *fonts);

/* False if the font of that rank is known to lack the character. */
bool system_fonts_offer(const SystemFonts *fonts, int rank, uint32_t character, FontFile *file);
