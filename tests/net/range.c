#include "tests/net/range.h"

#include "tests/net/staging.h"

RigDef range_rig_def(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    Rules *rules = &def.server.rules;
    rules->shield_ticks = 0;
    rules->boost = (BoostRules){.thrust = 2, .thirst = 3};
    rules->missile = (MissileRules){60, 15, 4500, 2000, 200, 1000, 12 * DEGREE, RANGE_LOCK_TICKS};
    rules->disabled_ticks = 5 * TICKS_PER_SECOND;
    rules->mending_pause_ticks = 5 * TICKS_PER_SECOND;
    rules->kill_assist_share = 0.25;

    PartFigures *launcher = &rules->catalogue.parts[PART_LAUNCHER];
    launcher->shot_speed = 60;
    launcher->shot_damage = 40; /* it kills nobody */
    launcher->shot_life_ticks = 9 * TICKS_PER_SECOND;
    launcher->reload_ticks = TICKS_PER_SECOND;
    launcher->missiles = RANGE_MISSILES;
    PartFigures *defence = &rules->catalogue.parts[PART_POINT_DEFENCE];
    defence->shot_speed = 700;
    defence->shot_life_ticks = 30;
    defence->reload_ticks = 3;
    defence->tracking_range = 250;
    return def;
}

Design range_design(PartType type, Direction facing)
{
    const int16_t z = facing == MINUS_Z ? -1 : 1;
    const Orientation orientation = facing == MINUS_Z ? 0 : 4;
    return (Design){.name = "Range",
                    .part_count = 3,
                    .parts = {{.type = PART_CORE},
                              {{0, 1, 0}, .type = PART_TANK},
                              {{0, 0, z}, (uint8_t)type, .orientation = orientation}}};
}

static void line_up(const Range *range, Vec3 offset)
{
    const Vec3 place = stage_open_space(range->rig);
    stage_ship(range->rig, guest_seat(range->archer),
               (Motion){.position = place, .orientation = QUAT_IDENTITY});
    stage_ship(range->rig, guest_seat(range->quarry),
               (Motion){.position = vec3_add(place, offset), .orientation = QUAT_IDENTITY});
}

Range range_create(ClientDef quarry, LinkConditions link)
{
    static Design archer;
    archer = range_design(PART_LAUNCHER, MINUS_Z);
    const RigDef def = range_rig_def();
    Range range = {.rig = rig_create(&def)};
    range.archer = rig_add_client(range.rig, (ClientDef){.design = &archer}, link);
    range.quarry = rig_add_client(range.rig, quarry, link);
    if (!rig_await_play(range.rig, 5)) {
        abort();
    }
    line_up(&range, vec3(0, 0, RANGE_LENGTH)); /* astern, which ends any lock from spawning */
    rig_run(range.rig, 1);
    line_up(&range, vec3(0, 0, -RANGE_LENGTH));
    return range;
}

bool range_launch(const Range *range)
{
    const World *world = rig_world(range->rig);
    const uint32_t before = world->missiles_launched;
    client_set_input(range->archer->client, &(PilotInput){.fire_second = true});
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND && world->missiles_launched == before; tick++) {
        rig_run(range->rig, TICK_SECONDS);
    }
    client_set_input(range->archer->client, &(PilotInput){0});
    return world->missiles_launched == before + 1;
}
