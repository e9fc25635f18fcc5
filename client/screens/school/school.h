/* What the flight school shows over the flight and the builder: the card that says what to do, the
 * beacon that says where, and the dialog between lessons. */
#pragma once

#include "client/school/first_ship.h"
#include "client/school/instructor.h"
#include "client/screens/common/shell.h"

#define COLOUR_BEACON ((Colour){0.4, 1, 0.6, 1})

typedef enum {
    RECESS_NONE,
    RECESS_PASSED,
    RECESS_WON,
    RECESS_LOST,
    RECESS_PAUSED, /* in the builder, which has no menu of its own */
    RECESS_COUNT
} Recess;

/* Zeroed is closed. */
typedef struct {
    bool open;
    LessonId lesson;
    uint64_t seed; /* of the next fight */
    Instructor instructor;
    Recess recess;
    int selected;
    double too_soon_s; /* until then, the card says why the first ship was not launched */
    Rect card;         /* as last drawn */
} School;

/* Notes the keys that a step has taught and the lessons that are passed, sounds them, and opens a
 * recess if one is due. Returns whether the pilot needs a fresh ship. */
bool school_take_ruling(School *school, Shell *shell, Ruling ruling);

void school_draw_in_flight(School *school, Shell *shell, const Camera *camera, const Helm *helm);
void school_draw_in_builder(School *school, Shell *shell, const Camera *camera,
                            const BuildingAdvice *advice, Rect view);

/* recess.c. ROUTE_PLAY_BOTS and ROUTE_JOIN ask for the menu's dialogs. */
void school_open_recess(School *school, Recess recess);
Route school_recess_frame(School *school, Shell *shell);
