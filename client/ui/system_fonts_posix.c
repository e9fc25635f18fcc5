#include <fontconfig/fontconfig.h>

#include "client/ui/system_fonts.h"
#include "shared/base/memory.h"

struct SystemFonts {
    FcConfig *config;
    FcFontSet *ranked; /* NULL for none */
};

SystemFonts *system_fonts_list(bool bold)
{
    SystemFonts *fonts = memory_allocate(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:outline=true:color=false");
    FcPatternAddInteger(wanted, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_MEDIUM);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    fonts->ranked = FcFontSort(fonts->config, wanted, FcTrue, NULL, &(FcResult){0});
    FcPatternDestroy(wanted);
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts)
{
    if (fonts->ranked != NULL) {
        FcFontSetDestroy(fonts->ranked);
    }
    if (fonts->config != NULL) {
        FcConfigDestroy(fonts->config);
    }
    free(fonts);
}

int system_fonts_count(const SystemFonts *fonts)
{
    return fonts->ranked != NULL ? fonts->ranked->nfont : 0;
}

bool system_fonts_offer(const SystemFonts *fonts, int rank, uint32_t character, FontFile *file)
{
    const FcPattern *font = fonts->ranked->fonts[rank];
    FcCharSet *characters = NULL;
    FcChar8 *path = NULL;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        !FcCharSetHasChar(characters, character) ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) {
        return false;
    }
    *file = (FontFile){.path = (const char *)path};
    FcPatternGetInteger(font, FC_INDEX, 0, &file->face_index);
    return true;
}
