#include "client/screens/common/showpiece.h"

#include <string.h>

#include "shared/ship/report.h"

void showpiece_build(Showpiece *showpiece, const Design *design, const Catalogue *catalogue)
{
    Blueprint *blueprint = blueprint_create(design, catalogue);
    airframe_build(&showpiece->airframe, catalogue, blueprint, NULL, 1);
    blueprint_release(blueprint);
    LIST_RESERVE(showpiece->throttles, showpiece->airframe.thrusters.count + 1);
    showpiece_fire_push(showpiece, NO_PUSH);
}

void showpiece_free(Showpiece *showpiece)
{
    airframe_free(&showpiece->airframe);
    free(showpiece->throttles.items);
}

void showpiece_fire_push(Showpiece *showpiece, int push)
{
    if (push == NO_PUSH) {
        memset(showpiece->throttles.items, 0, showpiece->airframe.thrusters.count * sizeof(double));
    } else {
        push_throttles(&showpiece->airframe, push, showpiece->throttles.items);
    }
}

bool showpiece_fire_group(Showpiece *showpiece, uint8_t group)
{
    const Airframe *airframe = &showpiece->airframe;
    bool any = false;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        showpiece->throttles.items[i] = airframe->thrusters.items[i].group == group;
        any |= airframe->thrusters.items[i].group == group;
    }
    return any;
}

CraftLook showpiece_look(const Showpiece *showpiece)
{
    return (CraftLook){&showpiece->airframe, VEC3_ZERO, QUAT_IDENTITY, showpiece->throttles.items,
                       team_colour(0)};
}

void showpiece_stage(const Showpiece *showpiece, Stage *stage, double time_s)
{
    const CraftLook look = showpiece_look(showpiece);
    stage_add_craft(stage, &look, time_s);
    stage_shadow_craft(stage, &look);
}
