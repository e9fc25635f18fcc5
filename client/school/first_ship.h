/* The lesson in the builder: a ship that lacks a gun, a tank and an engine. It goes by the ship's
 * report, so a part counts wherever it works, and an undo takes the lesson back with it. */
#pragma once

#include "client/builder/appraisal.h"
#include "client/builder/brush.h"
#include "client/school/syllabus.h"
#include "client/view/camera.h"

enum {
    BUILDING_STEP_COUNT = 4 /* the last is to launch it */
};

typedef struct {
    uint32_t step;
    Prompt prompt;
    const char *fault; /* of what has been built, which must be undone first; or NULL */
    bool has_spot;
    Vec3 spot; /* m: the middle of a face that the part would do well on */
} BuildingAdvice;

void first_ship_unfinished(Design *design);

BuildingAdvice first_ship_advise(const Design *design, const Appraisal *appraisal,
                                 const Brush *brush, const Camera *camera);

static inline bool first_ship_is_ready(const BuildingAdvice *advice)
{
    return advice->step + 1 == BUILDING_STEP_COUNT && advice->fault == NULL;
}
