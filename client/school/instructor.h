/* Takes a pilot through the steps of one lesson, in a match that runs in this process: sets each
 * out, watches the world until it is done, and notices when the ship can no longer do it. */
#pragma once

#include "client/school/grounds.h"

typedef enum {
    MISHAP_NONE,
    MISHAP_WRECKED,
    MISHAP_DISABLED,
    MISHAP_NO_FUEL,
    MISHAP_STRAYED,
    MISHAP_COUNT
} Mishap;

typedef enum {
    RULING_NONE,
    RULING_STEP_DONE, /* in this frame; it is praised for a moment before the next */
    RULING_PASSED,
    RULING_MISHAP, /* it has been shown for a moment: the pilot needs a fresh ship */
} Ruling;

typedef struct {
    const Lesson *lesson;
    uint32_t step;
    uint64_t seed;
    FiringLine line; /* where the planet was when the match began */

    bool begun;      /* the ship has been seen in this step */
    bool has_flown;  /* or in any */
    LessonView view; /* as last seen; its pointers last for that frame */
    double share;    /* of the step, 0 to 1 */
    double held_s;
    bool done;
    Mishap mishap;
    double ended_s; /* since it was done, or went wrong */
} Instructor;

/* The server is a new grounds_server, which the pilot has yet to join in that ship. */
void instructor_begin(Instructor *instructor, const Lesson *lesson, uint32_t step, uint64_t seed,
                      Server *server, const Design *ship);

Ruling instructor_follow(Instructor *instructor, Server *server, const Scene *scene,
                         const Helm *helm, double frame_s);

/* The step that a fresh ship takes the lesson up at. */
uint32_t instructor_checkpoint(const Instructor *instructor);

static inline const Step *instructor_step(const Instructor *instructor)
{
    return &instructor->lesson->steps[instructor->step];
}
