#include "client/render/palette.h"

#include <assert.h>

#define HEX(hex)                                                                        \
    {                                                                                   \
        ((hex) >> 16 & 255) / 255.0, ((hex) >> 8 & 255) / 255.0, ((hex)&255) / 255.0, 1 \
    }

/* A set for a deficiency varies along the one axis of hue that is left, and in lightness. Its
 * pilots were found by a search for the eight that lie furthest apart under that deficiency. */
static const Palette PALETTES[COLOUR_SET_COUNT] = {
    [COLOURS_STANDARD] = {.good = HEX(0x6beb9e),
                          .warning = HEX(0xffc24d),
                          .danger = HEX(0xff665c),
                          .friendly = HEX(0x6beb9e),
                          .hostile = HEX(0xff665c),
                          .target = HEX(0xffc24d),
                          .ghosts = {HEX(0x48eba1), HEX(0xf2b439), HEX(0xf23e33), HEX(0x3eabff),
                                     HEX(0xbdebff)},
                          .pilots = {HEX(0x35a7e8), HEX(0xf0643c), HEX(0x6fcf4a), HEX(0xe85aa8),
                                     HEX(0xf2c230), HEX(0x9a7bf5), HEX(0x2fd0b5), HEX(0xe8414f)}},
    [COLOURS_RED_GREEN] = {.good = HEX(0x5aa0ff),
                           .warning = HEX(0xfff34d),
                           .danger = HEX(0xff5a3c),
                           .friendly = HEX(0x5aa0ff),
                           .hostile = HEX(0xff5a3c),
                           .target = HEX(0xfff34d),
                           .ghosts = {HEX(0x3cb4ff), HEX(0xfff34d), HEX(0xe8401c), HEX(0x6a3cff),
                                      HEX(0xffffff)},
                           .pilots = {HEX(0x35a7e8), HEX(0xf0643c), HEX(0xc0f888), HEX(0x2070f8),
                                      HEX(0x48d898), HEX(0xc0b808), HEX(0x40b0c0), HEX(0x088870)},
                           .repaints_teams = true,
                           .teams = {HEX(0xf07820), HEX(0x3d8bff)}},
    [COLOURS_BLUE_YELLOW] = {.good = HEX(0x00d0c0),
                             .warning = HEX(0xffb060),
                             .danger = HEX(0xff4038),
                             .friendly = HEX(0x00d0c0),
                             .hostile = HEX(0xff4038),
                             .target = HEX(0xffb060),
                             .ghosts = {HEX(0x00d0c0), HEX(0xffb060), HEX(0xff2828), HEX(0x7050ff),
                                        HEX(0xffffff)},
                             .pilots = {HEX(0x35a7e8), HEX(0xf0643c), HEX(0x9050f8), HEX(0xa0a810),
                                        HEX(0xe810f8), HEX(0x08f800), HEX(0xa850c0), HEX(0xf80810)},
                             .repaints_teams = true,
                             .teams = {HEX(0xff5a24), HEX(0x20b8e8)}},
};

static ColourSet chosen;

const Palette *palette(void)
{
    return &PALETTES[chosen];
}

void palette_choose(ColourSet set)
{
    assert(set < COLOUR_SET_COUNT);
    chosen = set;
}
