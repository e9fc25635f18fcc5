#include <assert.h>

#include "protocol/snapshot/snapshot.h"
#include "server/core/replication/digest.h"

static uint32_t hold_blueprint(Digest *digest, Blueprint *blueprint)
{
    uint32_t vacant = UINT32_MAX;
    for (uint32_t i = 0; i < digest->population.craft_count; i++) {
        BlueprintSlot *slot = &digest->blueprints[i];
        if (slot->blueprint != NULL && slot->blueprint->fingerprint == blueprint->fingerprint &&
            slot->blueprint->part_count == blueprint->part_count) {
            slot->users++;
            return i;
        }
        /* A design that nobody flies just now is kept if there is room: its pilot may respawn. */
        const bool better = vacant == UINT32_MAX || (slot->blueprint == NULL &&
                                                     digest->blueprints[vacant].blueprint != NULL);
        vacant = slot->users == 0 && better ? i : vacant;
    }
    assert(vacant != UINT32_MAX);
    blueprint_release(digest->blueprints[vacant].blueprint);
    digest->blueprints[vacant] =
        (BlueprintSlot){blueprint_retain(blueprint), ++digest->last_serial, .users = 1};
    return vacant;
}

/* True if any level changed. */
static bool take_levels(Makeup *makeup, const Airframe *airframe)
{
    bool changed = false;
    for (uint16_t part = 0; part < makeup->part_count; part++) {
        const PartFigures *figures =
            &airframe->catalogue->parts[airframe->blueprint->parts[part].type];
        const uint8_t level = health_level(airframe->health.items[part], figures->health);
        changed |= level != makeup->levels[part];
        makeup->levels[part] = level;
    }
    return changed;
}

static void take_new_life(Digest *digest, uint32_t id, BodyId body)
{
    const World *world = digest->world;
    CraftDetail *detail = &digest->details[id];
    Makeup *makeup = &detail->makeup;
    if (makeup->alive) {
        digest->blueprints[detail->blueprint_slot].users--;
    }
    makeup->alive = world->physics.bodies.alive[body];
    if (makeup->alive) {
        const Craft *craft = world_craft(world, body);
        detail->blueprint_slot = hold_blueprint(digest, craft->airframe.blueprint);
        detail->revision = craft->revision;
        makeup->generation = world->generation[body];
        makeup->owner = craft->owner;
        makeup->blueprint = digest->blueprints[detail->blueprint_slot].serial;
        makeup->part_count = craft->airframe.blueprint->part_count;
        take_levels(makeup, &craft->airframe);
    }
    digest->summaries[id] = (CraftSummary){
        .alive = makeup->alive, .life_tick = world->tick, .changed_tick = world->tick};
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

void digest_crafts(Digest *digest, const PilotInput *pilots)
{
    const World *world = digest->world;
    digest->reborn.count = 0;
    coded_clear(&digest->coded);
    for (uint32_t id = 0; id < digest->population.craft_count; id++) {
        const BodyId body = world->physics.bodies.first[BODY_HULL] + id;
        const bool alive = world->physics.bodies.alive[body];
        CraftSummary *summary = &digest->summaries[id];
        CraftDetail *detail = &digest->details[id];
        if (alive != summary->alive ||
            (alive && world->generation[body] != detail->makeup.generation)) {
            take_new_life(digest, id, body);
            LIST_APPEND(digest->reborn, id);
        }
        if (!alive) {
            continue;
        }
        const Craft *craft = world_craft(world, body);
        if (craft->revision != detail->revision && take_levels(&detail->makeup, &craft->airframe)) {
            summary->changed_tick = world->tick;
        }
        detail->revision = craft->revision;
        const bool shielded = id < world->def.seat_count && world_is_shielded(world, id);
        if (shielded != detail->makeup.shielded) {
            detail->makeup.shielded = shielded;
            summary->changed_tick = world->tick;
        }
        summary->position = world->physics.bodies.position[body];
        const CraftPose pose = pose_of(world, body, id < world->def.seat_count && pilots[id].fire);
        detail->history[history_slot(world->tick)] = craft_state_from_pose(&pose);
    }
}

void digest_write_makeup(Digest *digest, uint32_t id, BitStream *stream)
{
    const uint32_t record = (id + 1) * CODINGS_PER_CRAFT - 1;
    if (!coded_has(&digest->coded, record)) {
        BitStream fresh = coded_begin(&digest->coded);
        makeup_code(&fresh, &digest->details[id].makeup, digest->population.seat_count);
        coded_end(&digest->coded, record, &fresh);
    }
    coded_copy(&digest->coded, record, stream);
}

void digest_write_state(Digest *digest, uint32_t id, uint32_t age, BitStream *stream)
{
    const uint32_t record = id * CODINGS_PER_CRAFT + age;
    if (!coded_has(&digest->coded, record)) {
        const CraftState *history = digest->details[id].history;
        const uint64_t tick = digest->world->tick;
        CraftState state = history[history_slot(tick)];
        BitStream fresh = coded_begin(&digest->coded);
        bits_number(&fresh, age, BASELINE_AGE_ORDER, MAX_BASELINE_AGE);
        craft_state_code(&fresh, &state, &history[history_slot(tick - age * SNAPSHOT_INTERVAL)],
                         age);
        coded_end(&digest->coded, record, &fresh);
    }
    coded_copy(&digest->coded, record, stream);
}
