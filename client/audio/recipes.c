#include "client/audio/recipes.h"

// clang-format off
const Recipe RECIPES[SOUND_COUNT] = {
    /* [SOUND] = {length, loudness, echo, reach, {
     *   wave     envelope  level  start  length   from     to  brightness */

    /* An effect's layers are its transient, then its body, then its tail. */
    [SOUND_GUN] = {0.3, -21, 0.15, 60, {
        {HISS,    STRUCK,   0.7,   0,     0.025,  5200,  2600, 0},
        {SAW,     STRUCK,   0.55,  0,     0.13,   1100,   160, 5},
        {SINE,    STRUCK,   0.7,   0,     0.12,    190,    70, 0},
        {RUMBLE,  STRUCK,   0.2,   0.01,  0.28,   1800,   350, 0}}},
    [SOUND_CANNON] = {1, -15, 0.3, 90, {
        {HISS,    STRUCK,   0.9,   0,     0.04,   3600,  1500, 0},
        {SINE,    STRUCK,   0.9,   0,     0.45,    150,    38, 0},
        {SAW,     STRUCK,   0.5,   0,     0.25,    380,    60, 6},
        {RUMBLE,  STRUCK,   0.6,   0.01,  0.9,    2200,   110, 0},
        {METAL,   STRUCK,   0.08,  0.3,   0.12,    420,   400, 3}}},
    [SOUND_LAUNCH] = {1.4, -20, 0.2, 70, {
        {METAL,   STRUCK,   0.4,   0,     0.08,    310,   280, 4},
        {SINE,    STRUCK,   0.6,   0,     0.18,    170,    60, 0},
        {HISS,    SWELLING, 0.6,   0.02,  1.3,     600,  3800, 0},
        {RUMBLE,  SWELLING, 0.4,   0.02,  0.9,     480,   220, 0},
        {CRACKLE, SWELLING, 0.4,   0.1,   1.1,    2400,  1500, 120}}},
    [SOUND_POINT_DEFENCE] = {0.1, -28, 0, 50, {
        {HISS,    STRUCK,   0.5,   0,     0.02,   7500,  5000, 0},
        {SAW,     STRUCK,   0.4,   0,     0.06,   2500,  1200, 2},
        {HISS,    STRUCK,   0.15,  0.01,  0.09,   3000,  2000, 0}}},
    [SOUND_BLAST] = {1.6, -14, 0.3, 120, {
        {RUMBLE,  STRUCK,   0.8,   0,     0.1,    8000,  1500, 0},
        {SINE,    STRUCK,   0.8,   0,     0.55,    160,    40, 0},
        {RUMBLE,  STRUCK,   0.8,   0.01,  1.4,    1600,    90, 0},
        {CRACKLE, STRUCK,   0.5,   0.06,  1.1,    3200,  1100, 90}}},

    /* A hit that bites is a low crunch, and one that is stopped is a high ring that whines away. */
    [SOUND_HIT] = {0.45, -18, 0.15, 70, {
        {HISS,    STRUCK,   0.7,   0,     0.03,   2800,  1400, 0},
        {SINE,    STRUCK,   0.7,   0,     0.18,    210,    75, 0},
        {RUMBLE,  STRUCK,   0.7,   0,     0.22,   1700,   300, 0},
        {METAL,   STRUCK,   0.25,  0,     0.16,    240,   205, 5},
        {CRACKLE, STRUCK,   0.6,   0.02,  0.4,    1900,   900, 160}}},
    [SOUND_RICOCHET] = {0.5, -23, 0.2, 70, {
        {HISS,    STRUCK,   0.5,   0,     0.012,  7000,  6000, 0},
        {METAL,   STRUCK,   0.5,   0,     0.2,    2350,  2330, 1.6},
        {SINE,    STRUCK,   0.3,   0,     0.32,   3720,  3700, 0},
        {SINE,    SWELLING, 0.14,  0.02,  0.36,   4300,  1900, 0}}},
    [SOUND_HULL_HIT] = {0.7, -15, 0.25, 60, {
        {RUMBLE,  STRUCK,   0.6,   0,     0.04,   3500,  1200, 0},
        {SINE,    STRUCK,   1,     0,     0.35,    125,    48, 0},
        {METAL,   STRUCK,   0.45,  0,     0.5,     150,   138, 6},
        {CRACKLE, STRUCK,   0.45,  0.04,  0.55,   3800,  2200, 70}}},
    [SOUND_IMPACT] = {1, -14, 0.25, 60, {
        {RUMBLE,  STRUCK,   0.6,   0,     0.05,   3000,   900, 0},
        {SINE,    STRUCK,   0.9,   0,     0.45,    105,    40, 0},
        {METAL,   STRUCK,   0.35,  0,     0.85,    175,   165, 4},
        {RUMBLE,  STRUCK,   0.5,   0,     0.6,    1200,   110, 0},
        {CRACKLE, STRUCK,   0.3,   0.05,  0.5,    1300,   700, 110}}},
    [SOUND_PART_LOST] = {1.3, -16, 0.3, 110, {
        {HISS,    STRUCK,   0.9,   0,     0.04,   3000,  1500, 0},
        {SINE,    STRUCK,   0.8,   0,     0.35,    140,    48, 0},
        {SAW,     SWELLING, 0.22,  0.02,  0.45,    620,   210, 7},
        {METAL,   STRUCK,   0.4,   0.07,  0.8,     470,   430, 4},
        {METAL,   STRUCK,   0.2,   0.27,  0.6,     790,   740, 3},
        {HISS,    SWELLING, 0.2,   0.1,   1.1,    5200,  2200, 0}}},
    [SOUND_NEAR_MISS] = {0.35, -21, 0.1, 40, {
        {HISS,    STRUCK,   0.25,  0,     0.015,  6500,  5000, 0},
        {HISS,    SWELLING, 0.9,   0,     0.26,   5200,   700, 0},
        {SINE,    SWELLING, 0.2,   0,     0.24,   1900,   480, 0},
        {RUMBLE,  SWELLING, 0.2,   0.06,  0.28,    600,   250, 0}}},
    [SOUND_EXPLOSION] = {3, -12, 0.35, 200, {
        {RUMBLE,  STRUCK,   0.7,   0,     0.25,   7000,   700, 0},
        {SINE,    STRUCK,   0.8,   0,     1.4,      95,    28, 0},
        {RUMBLE,  STRUCK,   0.8,   0.03,  2.9,     900,    60, 0},
        {RUMBLE,  STRUCK,   0.55,  0.24,  1.1,    2600,   170, 0},
        {METAL,   SWELLING, 0.1,   0.3,   1.6,     130,    85, 5},
        {CRACKLE, SWELLING, 0.3,   0.1,   2.6,    2800,   700, 60}}},

    /* Cues keep to C, D, E, G and A, which are in every key that the music visits. */
    [SOUND_HIT_SCORED] = {0.09, -23, 0, 0, {
        {HISS,    STRUCK,   0.4,   0,     0.015,  4200,  4200, 0},
        {CHIME,   STRUCK,   0.6,   0,     0.08,   1760,  1760, 0.8},
        {SINE,    STRUCK,   0.4,   0,     0.06,    880,   880, 0}}},
    [SOUND_HIT_STOPPED] = {0.06, -27, 0, 0, {
        {HISS,    STRUCK,   0.4,   0,     0.02,    900,   900, 0},
        {SINE,    STRUCK,   0.6,   0,     0.05,    440,   392, 0}}},
    [SOUND_PART_SCORED] = {0.35, -21, 0.15, 0, {
        {HISS,    STRUCK,   0.4,   0,     0.02,   4200,  4200, 0},
        {CHIME,   STRUCK,   0.5,   0,     0.12,   1319,  1319, 1.2},
        {CHIME,   STRUCK,   0.6,   0.06,  0.26,   1760,  1760, 1.2}}},
    [SOUND_KILL] = {1.5, -15, 0.4, 0, {
        {SINE,    STRUCK,   0.8,   0,     0.4,     165,    55, 0},
        {SAW,     STRUCK,   0.3,   0,     0.9,     220,   220, 8},
        {CHIME,   STRUCK,   0.4,   0,     0.4,     659,   659, 1.2},
        {CHIME,   STRUCK,   0.4,   0.09,  0.45,    880,   880, 1.2},
        {CHIME,   STRUCK,   0.5,   0.18,  1.1,    1319,  1319, 1.2},
        {HISS,    SWELLING, 0.08,  0.1,   1,      6000,  9000, 0}}},
    [SOUND_DEATH] = {3, -15, 0.4, 0, {
        {SINE,    STRUCK,   0.9,   0,     1.6,     110,    30, 0},
        {SAW,     STRUCK,   0.4,   0,     2.2,     440,    55, 6},
        {SAW,     STRUCK,   0.3,   0,     2.2,     466,    57, 6},
        {CRACKLE, STRUCK,   0.4,   0,     1.2,    3500,   900, 80},
        {SINE,    SWELLING, 0.03,  0.2,   2.7,    3520,  3520, 0}}},
    [SOUND_ASSIST] = {0.7, -20, 0.3, 0, {
        {CHIME,   STRUCK,   0.5,   0,     0.3,     659,   659, 1.2},
        {CHIME,   STRUCK,   0.5,   0.09,  0.5,     880,   880, 1.2}}},
    [SOUND_LOCK_FIRM] = {0.5, -22, 0, 0, {
        {SINE,    GATED,    0.5,   0,     0.06,   1568,  1568, 0},
        {SINE,    GATED,    0.5,   0.07,  0.2,    2093,  2093, 0},
        {SINE,    STRUCK,   0.5,   0.27,  0.22,   2093,  2093, 0}}},
    [SOUND_DISABLED] = {1.8, -17, 0.2, 0, {
        {CRACKLE, STRUCK,   0.7,   0,     0.6,    4500,  1500, 140},
        {SAW,     STRUCK,   0.5,   0,     1.7,     520,    45, 5},
        {SINE,    STRUCK,   0.5,   0,     1.4,     260,    30, 0}}},
    [SOUND_MESSAGE] = {0.45, -24, 0.2, 0, {
        {CHIME,   STRUCK,   0.5,   0,     0.14,    880,   880, 0.5},
        {CHIME,   STRUCK,   0.5,   0.08,  0.28,   1175,  1175, 0.5}}},
    [SOUND_ROUND] = {2.4, -17, 0.4, 0, {
        {SINE,    STRUCK,   0.7,   0,     0.7,     110,    55, 0},
        {SAW,     SWELLING, 0.3,   0,     1.9,   146.8, 146.8, 7},
        {SAW,     SWELLING, 0.25,  0,     1.9,     220,   220, 6},
        {CHIME,   STRUCK,   0.3,   0.15,  1.3,     440,   440, 1.2},
        {CHIME,   STRUCK,   0.3,   0.3,   1.6,     587,   587, 1.2}}},
    [SOUND_POINT] = {0.14, -27, 0, 0, {
        {CHIME,   STRUCK,   0.5,   0,     0.13,   1047,  1047, 0.5}}},
    [SOUND_GATE] = {0.7, -19, 0.3, 0, {
        {HISS,    SWELLING, 0.3,   0,     0.3,     900,  5000, 0},
        {SINE,    STRUCK,   0.5,   0,     0.14,    523,  1047, 0},
        {CHIME,   STRUCK,   0.5,   0.1,   0.5,    1568,  1568, 0.7}}},
    [SOUND_TRIUMPH] = {1.5, -17, 0.35, 0, {
        {CHIME,   STRUCK,   0.5,   0,     0.35,    523,   523, 1.2},
        {CHIME,   STRUCK,   0.5,   0.12,  0.35,    659,   659, 1.2},
        {CHIME,   STRUCK,   0.5,   0.24,  0.7,     784,   784, 1.2},
        {CHIME,   STRUCK,   0.5,   0.36,  1,      1047,  1047, 1.2},
        {SAW,     SWELLING, 0.2,   0.1,   1.2,   261.6, 261.6, 5}}},
    [SOUND_SETBACK] = {1.2, -18, 0.3, 0, {
        {SAW,     STRUCK,   0.5,   0,     0.4,     440,   440, 3},
        {SAW,     STRUCK,   0.5,   0.2,   0.9,     294,   277, 3},
        {SINE,    STRUCK,   0.4,   0.2,   0.8,     147,   139, 0}}},
    [SOUND_LESSON] = {1.9, -17, 0.45, 0, {
        {CHIME,   STRUCK,   0.45,  0,     0.4,     784,   784, 0.8},
        {CHIME,   STRUCK,   0.45,  0.11,  0.4,    1047,  1047, 0.8},
        {CHIME,   STRUCK,   0.45,  0.22,  0.5,    1175,  1175, 0.8},
        {CHIME,   STRUCK,   0.5,   0.38,  1.3,    1568,  1568, 0.8},
        {SAW,     SWELLING, 0.16,  0.1,   1.6,   261.6, 261.6, 4},
        {SAW,     SWELLING, 0.13,  0.1,   1.6,     392,   392, 4}}},
    [SOUND_CLICK] = {0.08, -25, 0, 0, {
        {HISS,    STRUCK,   0.4,   0,     0.012,  3800,  3800, 0},
        {SINE,    STRUCK,   0.6,   0,     0.07,   1319,   880, 0}}},
    [SOUND_SELECT] = {0.05, -33, 0, 0, {
        {SINE,    STRUCK,   0.6,   0,     0.04,   1760,  1568, 0}}},
    [SOUND_PLACE] = {0.18, -23, 0.1, 0, {
        {HISS,    STRUCK,   0.4,   0,     0.015,  3000,  3000, 0},
        {SINE,    STRUCK,   0.7,   0,     0.09,    262,   165, 0},
        {METAL,   STRUCK,   0.3,   0.025, 0.12,    784,   784, 1.5}}},
    [SOUND_REMOVE] = {0.18, -26, 0.1, 0, {
        {METAL,   STRUCK,   0.3,   0,     0.06,    587,   587, 1.5},
        {HISS,    SWELLING, 0.4,   0,     0.15,   2600,   900, 0},
        {SINE,    STRUCK,   0.4,   0.01,  0.1,     196,   294, 0}}},

    /* Two tones a hertz apart beat, which keeps an engine from sounding dead. */
    [SOUND_ENGINE] = {2, -20, 0, 60, {
        {RUMBLE,  STEADY,   0.5,   0,     2,       170,   170, 0},
        {HISS,    STEADY,   0.1,   0,     2,       900,   900, 0},
        {SAW,     STEADY,   0.25,  0,     2,        55,    55, 4},
        {SINE,    STEADY,   0.12,  0,     2,       110,   110, 0},
        {SINE,    STEADY,   0.08,  0,     2,       111,   111, 0}}},
    [SOUND_JETS] = {2, -26, 0, 0, {
        {HISS,    STEADY,   0.5,   0,     2,      2600,  2600, 0},
        {RUMBLE,  STEADY,   0.25,  0,     2,       900,   900, 0}}},
    [SOUND_BOOST] = {2, -18, 0, 0, {
        {RUMBLE,  STEADY,   0.6,   0,     2,       480,   480, 0},
        {HISS,    STEADY,   0.15,  0,     2,      2200,  2200, 0},
        {CRACKLE, STEADY,   0.35,  0,     2,      1400,  1400, 150},
        {SAW,     STEADY,   0.2,   0,     2,        82,    82, 6}}},
    [SOUND_LOCKING] = {0.16, -31, 0, 0, {
        {SINE,    GATED,    0.5,   0,     0.025,  2640,  2640, 0}}},

    /* Each warning has a rhythm and a register of its own. */
    [SOUND_LOW_FUEL] = {5, -19, 0, 0, {
        {SQUARE,  STRUCK,   0.5,   0,     0.3,     294,   294, 0},
        {SQUARE,  STRUCK,   0.5,   0.26,  0.3,     262,   262, 0},
        {SQUARE,  STRUCK,   0.5,   0.52,  0.6,     220,   220, 0}}},
    [SOUND_CAUTION] = {2.6, -22, 0, 0, {
        {CHIME,   STRUCK,   0.5,   0,     0.4,    2349,  2349, 0.3},
        {CHIME,   STRUCK,   0.5,   0.2,   0.7,    2349,  2349, 0.3}}},
    [SOUND_TRACKED] = {0.8, -18, 0, 0, {
        {SQUARE,  GATED,    0.5,   0,     0.1,     415,   415, 0}}},
    [SOUND_LOCKED_ON] = {0.36, -19, 0, 0, {
        {SAW,     GATED,    0.5,   0,     0.24,    622,   622, 4},
        {SAW,     GATED,    0.4,   0,     0.24,    659,   659, 4}}},
    [SOUND_MISSILE_ALARM] = {0.15, -17, 0, 0, {
        {SQUARE,  GATED,    0.5,   0,     0.11,   1300,  1900, 0}}},
    [SOUND_COLLISION_ALARM] = {0.6, -16, 0, 0, {
        {SQUARE,  GATED,    0.5,   0,     0.07,   1047,   880, 0},
        {SQUARE,  GATED,    0.5,   0.11,  0.07,   1047,   880, 0},
        {SQUARE,  GATED,    0.5,   0.22,  0.07,   1047,   880, 0}}},
};
// clang-format on
