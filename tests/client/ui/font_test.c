#include "client/ui/font.h"

#include <uv.h>

#include "shared/base/memory.h"
#include "shared/platform/disk/files.h"
#include "tests/support/suite.h"

enum {
    PIXELS = 24,
    NO_FONT_HAS_IT = 0x10ffff,
};

static Font *open_font(void)
{
    Font *font = memory_allocate(1, sizeof *font);
    font_init(font);
    return font;
}

static void close_font(Font *font)
{
    font_free(font);
    free(font);
}

static bool look_alike(Font *font, uint32_t first, uint32_t second, Weight weight)
{
    const Glyph a = font_glyph(font, first, weight, PIXELS);
    const Glyph b = font_glyph(font, second, weight, PIXELS);
    bool alike = a.width == b.width && a.height == b.height;
    for (int row = 0; alike && row < a.height; row++) {
        alike = memcmp(&font->atlas[a.y + row][a.x], &font->atlas[b.y + row][b.x],
                       (size_t)a.width) == 0;
    }
    return alike;
}

/* The tests' packages include a font that has these. */
START_TEST(chinese_japanese_and_korean_come_from_the_systems_fonts)
{
    static const uint32_t CHARACTERS[] = {U'飞', U'龍', U'あ', U'カ', U'한', U'글', NO_FONT_HAS_IT};
    Font *font = open_font();
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        for (size_t i = 0; i < COUNT_OF(CHARACTERS); i++) {
            for (size_t j = 0; j < i; j++) {
                ck_assert_msg(!look_alike(font, CHARACTERS[i], CHARACTERS[j], weight),
                              "U+%X looks like U+%X", CHARACTERS[i], CHARACTERS[j]);
            }
        }
        /* An ideograph is one em wide, and this one is a single level stroke. */
        const Glyph one = font_glyph(font, U'一', weight, PIXELS);
        ck_assert_double_eq_tol(one.advance, PIXELS, 0.01);
        ck_assert(one.width > PIXELS * 3 / 4 && one.height > 0 && one.height < PIXELS / 4);
    }
    close_font(font);
}

START_TEST(a_system_with_no_fonts_gets_boxes)
{
    char nothing[] = "<fontconfig><cachedir>/dev/null</cachedir></fontconfig>";
    const FilePath path = path_format("%s/fonts.conf", scratch_folder());
    ck_assert(file_write(&path, nothing, strlen(nothing), &(Error){""}));
    uv_os_setenv("FONTCONFIG_FILE", path.text);
    Font *font = open_font();
    ck_assert(look_alike(font, U'龍', NO_FONT_HAS_IT, WEIGHT_REGULAR));
    ck_assert_int_gt(font_glyph(font, U'龍', WEIGHT_REGULAR, PIXELS).width, 0);
    ck_assert(!look_alike(font, U'Ж', NO_FONT_HAS_IT, WEIGHT_REGULAR));
    ck_assert_int_eq(font_glyph(font, 0xfe0f, WEIGHT_REGULAR, PIXELS).width,
                     0); /* after an emoji */
    close_font(font);
}

START_TEST(a_flood_of_characters_costs_one_frame)
{
    Font *font = open_font();
    const Glyph before = font_glyph(font, 'A', WEIGHT_REGULAR, PIXELS);
    for (uint32_t character = 0x4e00; character < 0x4e00 + 2 * GLYPH_SLOTS; character++) {
        const Glyph glyph = font_glyph(font, character, WEIGHT_REGULAR, PIXELS);
        ck_assert(glyph.x + glyph.width <= ATLAS_SIZE && glyph.y + glyph.height <= ATLAS_SIZE);
    }
    ck_assert_int_eq(font_glyph(font, 'A', WEIGHT_REGULAR, PIXELS).width, before.width);
    ck_assert_int_eq(font_glyph(font, 'B', WEIGHT_REGULAR, PIXELS).width, 0);
    font_begin_frame(font);
    ck_assert_int_gt(font_glyph(font, 'B', WEIGHT_REGULAR, PIXELS).width, 0);
    close_font(font);
}

TEST_MAIN(chinese_japanese_and_korean_come_from_the_systems_fonts,
          POSIX_ONLY(a_system_with_no_fonts_gets_boxes), a_flood_of_characters_costs_one_frame)
