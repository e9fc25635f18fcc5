/* From DirectWrite, which keeps a cache of every font and of the characters that it has. */
#define COBJMACROS
#undef NOGDI
#include <initguid.h>

#include <dwrite.h>
#include <wchar.h>

#include "client/ui/system_fonts.h"
#include "shared/base/memory.h"

enum {
    PATH_SIZE = 1024
};

typedef struct {
    IDWriteFont *font;
    char path[PATH_SIZE]; /* empty until it is needed */
    int face_index;
} RankedFont;

struct SystemFonts {
    IDWriteFactory *factory;
    IDWriteFontCollection *collection;
    LIST_OF(RankedFont) ranked;
};

/* Those of Windows's own interface, which come before the rest. */
static const struct {
    const WCHAR *family;
    const WCHAR *locale; /* the start of the names of those that put it first */
} FAVOURITES[] = {
    {L"Microsoft JhengHei UI", L"zh-TW"},
    {L"Microsoft JhengHei UI", L"zh-HK"},
    {L"Yu Gothic UI", L"ja"},
    {L"Malgun Gothic", L"ko"},
    {L"Segoe UI", L""},
    {L"Microsoft YaHei UI", L""},
    {L"Yu Gothic UI", L""},
    {L"Malgun Gothic", L""},
    {L"Nirmala UI", L""},
    {L"Leelawadee UI", L""},
    {L"Segoe UI Symbol", L""},
};

static void add_family(SystemFonts *fonts, UINT32 index, bool bold)
{
    IDWriteFontFamily *family = NULL;
    if (FAILED(IDWriteFontCollection_GetFontFamily(fonts->collection, index, &family))) {
        return;
    }
    RankedFont ranked = {0};
    if (SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
            family, bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_MEDIUM,
            DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &ranked.font))) {
        LIST_APPEND(fonts->ranked, ranked);
    }
    IDWriteFontFamily_Release(family);
}

SystemFonts *system_fonts_list(bool bold)
{
    SystemFonts *fonts = memory_allocate(1, sizeof *fonts);
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                   (IUnknown **)&fonts->factory)) ||
        FAILED(IDWriteFactory_GetSystemFontCollection(fonts->factory, &fonts->collection, FALSE))) {
        return fonts;
    }
    WCHAR locale[LOCALE_NAME_MAX_LENGTH] = L"";
    GetUserDefaultLocaleName(locale, COUNT_OF(locale));
    for (size_t i = 0; i < COUNT_OF(FAVOURITES); i++) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(fonts->collection, FAVOURITES[i].family, &index,
                                             &exists);
        if (exists && wcsncmp(locale, FAVOURITES[i].locale, wcslen(FAVOURITES[i].locale)) == 0) {
            add_family(fonts, index, bold);
        }
    }
    for (UINT32 i = 0; i < IDWriteFontCollection_GetFontFamilyCount(fonts->collection); i++) {
        add_family(fonts, i, bold);
    }
    return fonts;
}

static void release(void *object)
{
    if (object != NULL) {
        IUnknown_Release((IUnknown *)object);
    }
}

void system_fonts_destroy(SystemFonts *fonts)
{
    for (uint32_t i = 0; i < fonts->ranked.count; i++) {
        release(fonts->ranked.items[i].font);
    }
    release(fonts->collection);
    release(fonts->factory);
    free(fonts->ranked.items);
    free(fonts);
}

int system_fonts_count(const SystemFonts *fonts)
{
    return (int)fonts->ranked.count;
}

static bool find_file(RankedFont *ranked)
{
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key = NULL;
    UINT32 key_size = 0;
    WCHAR path[PATH_SIZE / 3]; /* a unit may take three bytes of UTF-8 */
    const bool found = SUCCEEDED(IDWriteFont_CreateFontFace(ranked->font, &face)) &&
                       SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file)) &&
                       SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
                       SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
                       SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
                           loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
                       SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(
                           local, key, key_size, path, COUNT_OF(path)));
    if (found) {
        WideCharToMultiByte(CP_UTF8, 0, path, -1, ranked->path, PATH_SIZE, NULL, NULL);
        ranked->face_index = (int)IDWriteFontFace_GetIndex(face);
    }
    release(local);
    release(loader);
    release(file);
    release(face);
    return found;
}

bool system_fonts_offer(const SystemFonts *fonts, int rank, uint32_t character, FontFile *file)
{
    RankedFont *ranked = &fonts->ranked.items[rank];
    BOOL has = FALSE;
    IDWriteFont_HasCharacter(ranked->font, character, &has);
    if (!has || (ranked->path[0] == '\0' && !find_file(ranked))) {
        return false;
    }
    *file = (FontFile){ranked->path, ranked->face_index};
    return true;
}
