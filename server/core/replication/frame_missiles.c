#include "server/core/replication/frame.h"

enum {
    ENDED_TICKS = TICKS_PER_SECOND / 2 /* for which a missile's end is still news */
};

static FrameMissile in_flight(const World *world, const Missile *missile)
{
    const Bodies *bodies = &world->physics.bodies;
    const Shot *shot = world_shot(world, missile->body);
    const MissileRecord record = {.serial = missile->serial,
                                  .owner = shot->owner,
                                  .tick = world->tick,
                                  .position = bodies->position[missile->body],
                                  .velocity = bodies->velocity[missile->body],
                                  .target = missile->target,
                                  .acceleration = missile->acceleration,
                                  .craft = NO_CRAFT,
                                  .part = NO_PART};
    return (FrameMissile){record, missile->body, *shot};
}

static void note_end(const WorldFrame *frame, FrameMissile *missile)
{
    const World *world = frame->world;
    MissileRecord *record = &missile->record;
    record->fate = MISSILE_GONE;
    record->tick = world->tick;
    if (world->tick > missile->shot.end_tick) {
        return; /* it ended before the step, so a hit by its body was another shot's */
    }
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_HIT && event->body == missile->body) {
            record->fate = MISSILE_BURST;
            record->position = event->position;
            record->craft = frame_craft_of(frame, event->other);
            record->part = event->part;
        }
    }
}

/* Both lists are in the order of launching, so one pass pairs them. */
void frame_take_missiles(WorldFrame *frame)
{
    const World *world = frame->world;
    uint32_t next = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < frame->missiles.count; i++) {
        FrameMissile missile = frame->missiles.items[i];
        if (next < world->missiles.count &&
            world->missiles.items[next].serial == missile.record.serial) {
            missile = in_flight(world, &world->missiles.items[next++]);
        } else if (missile.record.fate == MISSILE_FLYING) {
            note_end(frame, &missile);
        }
        if (world->tick - missile.record.tick <= ENDED_TICKS) {
            frame->missiles.items[kept++] = missile;
        }
    }
    frame->missiles.count = kept;
    for (; next < world->missiles.count; next++) {
        LIST_APPEND(frame->missiles, in_flight(world, &world->missiles.items[next]));
    }
    frame->missile_summaries.count = 0;
    for (uint32_t i = 0; i < frame->missiles.count; i++) {
        const MissileRecord *record = &frame->missiles.items[i].record;
        LIST_APPEND(frame->missile_summaries,
                    (MissileSummary){place_of(record->position), record->owner, record->target});
    }
}
