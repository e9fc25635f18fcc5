#include "client/screens/common/showpiece.h"

void showpiece_build(Showpiece *showpiece, const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    airframe_build(&showpiece->airframe, &STANDARD_CATALOGUE, blueprint, NULL, 1);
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
    const Vec3 wish =
        push == NO_PUSH ? VEC3_ZERO : direction_vector((Direction)(push % DIRECTION_COUNT));
    allocator_mix(airframe_allocator(&showpiece->airframe), push < PUSH_TURN ? wish : VEC3_ZERO,
                  push < PUSH_TURN ? VEC3_ZERO : wish, showpiece->throttles.items);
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
