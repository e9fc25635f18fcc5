/* What the objective nearest to hand wants of the pilot just now. */
#pragma once

#include "client/core/scene.h"
#include "client/ui/widgets.h"

typedef struct {
    char text[96];          /* empty if nothing does */
    bool on_course;         /* the pilot need only keep it up */
    double share;           /* 0 to 1, of the way to scoring */
    const Objective *shell; /* if it is about one */
} TaskAdvice;

/* For a scene with an own ship. */
TaskAdvice task_advise(const Scene *scene);
void hud_draw_task(Ui *ui, const Scene *scene);

/* The nearest place to a position that is midway between a shell's floor and ceiling. */
Vec3 shell_middle_near(const Objective *shell, Vec3 position);
