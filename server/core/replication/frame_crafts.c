#include <assert.h>

#include "server/core/replication/frame.h"

static uint32_t hold_blueprint(WorldFrame *frame, Blueprint *blueprint)
{
    uint32_t vacant = UINT32_MAX;
    for (uint32_t i = 0; i < frame->population.craft_count; i++) {
        BlueprintSlot *slot = &frame->blueprints[i];
        if (slot->blueprint != NULL && slot->blueprint->fingerprint == blueprint->fingerprint &&
            slot->blueprint->part_count == blueprint->part_count) {
            slot->users++;
            return i;
        }
        /* A design that nobody flies just now is kept if there is room: its pilot may respawn. */
        const bool better = vacant == UINT32_MAX || (slot->blueprint == NULL &&
                                                     frame->blueprints[vacant].blueprint != NULL);
        vacant = slot->users == 0 && better ? i : vacant;
    }
    assert(vacant != UINT32_MAX);
    blueprint_release(frame->blueprints[vacant].blueprint);
    frame->blueprints[vacant] =
        (BlueprintSlot){blueprint_retain(blueprint), ++frame->last_serial, .users = 1};
    return vacant;
}

/* True if any level changed. */
static bool take_levels(CraftStructure *structure, const Airframe *airframe)
{
    bool changed = false;
    for (uint16_t part = 0; part < structure->part_count; part++) {
        const PartFigures *figures =
            &airframe->catalogue->parts[airframe->blueprint->parts[part].type];
        const uint8_t level = health_level(airframe->health.items[part], figures->health);
        changed |= level != structure->levels[part];
        structure->levels[part] = level;
    }
    return changed;
}

static void take_new_life(WorldFrame *frame, uint32_t id, BodyId body)
{
    const World *world = frame->world;
    CraftDetail *detail = &frame->details[id];
    CraftStructure *structure = &detail->structure;
    if (structure->alive) {
        frame->blueprints[detail->blueprint_slot].users--;
    }
    structure->alive = world->physics.bodies.alive[body];
    if (structure->alive) {
        const Craft *craft = world_craft(world, body);
        detail->blueprint_slot = hold_blueprint(frame, craft->airframe.blueprint);
        detail->revision = craft->revision;
        structure->generation = world->generation[body];
        structure->owner = craft->owner;
        structure->blueprint = frame->blueprints[detail->blueprint_slot].serial;
        structure->part_count = craft->airframe.blueprint->part_count;
        take_levels(structure, &craft->airframe);
    }
    frame->summaries[id] = (CraftSummary){structure->alive, frame->snapshot, frame->snapshot};
    frame->craft_places[id] = NOWHERE;
}

static CraftPose pose_of(const World *world, BodyId body, bool firing)
{
    const Airframe *airframe = &world_craft(world, body)->airframe;
    const Wrench thrust = body_hull(&world->physics.bodies, body)->thrust;
    Mat3 inverse_inertia = {0};
    mat3_inverse(airframe->mass.inertia, &inverse_inertia);
    return (CraftPose){.grid = world_grid_motion(world, body),
                       .thrust = vec3_scale(thrust.force, 1 / airframe->mass.mass),
                       .twist = mat3_apply(inverse_inertia, thrust.torque),
                       .fuel_share = airframe->fuel_share,
                       .firing = firing};
}

void frame_take_crafts(WorldFrame *frame, const PilotInput *pilots)
{
    const World *world = frame->world;
    frame->reborn.count = 0;
    for (uint32_t id = 0; id < frame->population.craft_count; id++) {
        const BodyId body = world->physics.bodies.first[BODY_HULL] + id;
        const bool alive = world->physics.bodies.alive[body];
        CraftSummary *summary = &frame->summaries[id];
        CraftDetail *detail = &frame->details[id];
        if (alive != summary->alive ||
            (alive && world->generation[body] != detail->structure.generation)) {
            take_new_life(frame, id, body);
            LIST_APPEND(frame->reborn, id);
        }
        if (!alive) {
            continue;
        }
        const Craft *craft = world_craft(world, body);
        if (craft->revision != detail->revision &&
            take_levels(&detail->structure, &craft->airframe)) {
            summary->changed_snapshot = frame->snapshot;
        }
        detail->revision = craft->revision;
        const bool shielded = id < world->def.seat_count && world_is_shielded(world, id);
        if (shielded != detail->structure.shielded) {
            detail->structure.shielded = shielded;
            summary->changed_snapshot = frame->snapshot;
        }
        frame->craft_places[id] = place_of(world->physics.bodies.position[body]);
        const CraftPose pose =
            pose_of(world, body,
                    id < world->def.seat_count && craft_is_firing(&craft->airframe, &pilots[id]));
        detail->history[history_slot(world->tick)] = craft_state_from_pose(&pose);
    }
}
