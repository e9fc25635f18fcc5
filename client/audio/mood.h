/* The states of play that the music follows. Where several hold, the last of them is played. */
#pragma once

typedef enum {
    MOOD_MENU, /* and the builder */
    MOOD_CALM,
    MOOD_TENSE,
    MOOD_COMBAT,
    MOOD_DEFEAT,
    MOOD_VICTORY,
    MOOD_COUNT
} Mood;
