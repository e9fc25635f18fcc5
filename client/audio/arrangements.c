#include "client/audio/arrangements.h"

// clang-format off
const Arrangement ARRANGEMENTS[MOOD_COUNT] = {
    [MOOD_MENU] = {
        .opens_with_theme = true, .measure_bars = 2, .pad_velocity = 0.9,
        .soloist = INSTRUMENT_BELL, .melody_chance = 0.7,
        .ostinatos = {[INSTRUMENT_SUB_BASS] = {1,  1,  0.8,  1},
                      [INSTRUMENT_PLUCK]    = {4,  8,  0.6,  0.75}}},
    [MOOD_CALM] = {
        .major = true, .measure_bars = 2, .pad_velocity = 0.8,
        .soloist = INSTRUMENT_BELL, .melody_chance = 0.3,
        .ostinatos = {[INSTRUMENT_SUB_BASS] = {1,  1,  0.6,  0.8},
                      [INSTRUMENT_PLUCK]    = {2,  4,  0.45, 0.5}}},
    [MOOD_TENSE] = {
        .measure_bars = 2, .pad_velocity = 0.8,
        .soloist = INSTRUMENT_BELL, .melody_chance = 0.1,
        .ostinatos = {[INSTRUMENT_BASS]     = {6,  8,  0.7,  1},
                      [INSTRUMENT_PLUCK]    = {5,  7,  0.6,  0.7},
                      [INSTRUMENT_KICK]     = {2,  2,  0.65, 1},
                      [INSTRUMENT_HAT]      = {4,  8,  0.55, 0.8}}},
    [MOOD_COMBAT] = {
        .measure_bars = 1, .pad_velocity = 0.9,
        .soloist = INSTRUMENT_LEAD, .melody_chance = 0.5,
        .ostinatos = {[INSTRUMENT_BASS]     = {10, 14, 1,    1},
                      [INSTRUMENT_PLUCK]    = {11, 16, 0.75, 0.8},
                      [INSTRUMENT_KICK]     = {4,  6,  1,    1},
                      [INSTRUMENT_SNARE]    = {2,  2,  1,    0.85},
                      [INSTRUMENT_HAT]      = {8,  16, 0.9,  0.9}}},
    [MOOD_DEFEAT] = {
        .opens_with_theme = true, .measure_bars = 2, .pad_velocity = 1,
        .soloist = INSTRUMENT_LEAD, .melody_chance = 0.5,
        .ostinatos = {[INSTRUMENT_SUB_BASS] = {1,  1,  1,    1},
                      [INSTRUMENT_TOM]      = {1,  1,  0.6,  1}}},
    [MOOD_VICTORY] = {
        .major = true, .opens_with_theme = true, .measure_bars = 1, .pad_velocity = 1,
        .soloist = INSTRUMENT_LEAD, .melody_chance = 1,
        .ostinatos = {[INSTRUMENT_BASS]     = {4,  6,  0.9,  1},
                      [INSTRUMENT_PLUCK]    = {8,  8,  0.8,  1},
                      [INSTRUMENT_KICK]     = {4,  4,  0.8,  1},
                      [INSTRUMENT_SNARE]    = {2,  2,  0.7,  1}}},
};
// clang-format on
