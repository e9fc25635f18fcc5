/* The lessons of the flight school, as data: what each step says, sets out and waits for. */
#pragma once

#include "client/flight/firing_line.h"
#include "client/school/goals.h"
#include "client/ui/key_hints.h"
#include "server/core/script.h"

typedef enum {
    LESSON_FLYING,
    LESSON_SHOOTING,
    LESSON_ASSIST_OFF,
    LESSON_LANDING,
    LESSON_ORBITING,
    LESSON_FIRST_SHIP, /* its steps in flight come after those of first_ship.h */
    LESSON_FIRST_FIGHT,
    LESSON_COUNT
} LessonId;

enum {
    PROMPT_KEYS = 4
};

typedef struct {
    const char *title, *text;

    /* As far as one with no meaning. One with no count and no gesture is the way to aim. */
    KeyHint keys[PROMPT_KEYS];
} Prompt;

typedef enum {
    BEACON_NONE,
    BEACON_AT_MARK,
    BEACON_ASTERN, /* against the way that the ship is going */
} BeaconKind;

typedef enum {
    FOE_NONE,
    FOE_DRONE, /* unarmed */
    FOE_CROSSING_DRONE,
    FOE_SCOUT,
    FOE_RAIDER,
} Foe;

typedef struct {
    Prompt prompt;
    Goal *goal;
    double hold_s; /* for which the goal must be met, in all */
    BeaconKind beacon;
    Foe foe;
    RangeMark mark; /* of either */
    bool drifts;    /* the assist must stay off: turning it on goes back to the first step */
    bool follows;   /* it builds on the step before, so a fresh ship goes back to that */
} Step;

typedef struct {
    const char *id; /* in the settings file */
    const char *name, *summary;
    const char *moral; /* once it is passed */
    const Step *steps;
    uint32_t step_count;
    RangeMark start;
    double dip;   /* m that the nose points down for each m ahead, to have the planet in view */
    double range; /* m from the start, past which the pilot has wandered off */
} Lesson;

extern const Lesson LESSONS[LESSON_COUNT];
