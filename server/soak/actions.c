#include "server/soak/actions.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [ACTION_SECOND_TRIGGER] = "second_trigger",
    [ACTION_BOOST] = "boost",
    [ACTION_HOLD] = "hold",
    [ACTION_MISSILE] = "missile",
    [ACTION_POINT_DEFENCE] = "point_defence",
    [ACTION_DISABLING] = "disabling",
    [ACTION_EJECTION] = "ejection",
    [ACTION_ASSIST] = "assist",
};

void actions_count(uint64_t counts[ACTION_COUNT], const World *world, const PilotInput *pilots)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        counts[ACTION_SECOND_TRIGGER] += pilots[seat].fire_second && world_has_ship(world, seat);
        counts[ACTION_BOOST] += pilots[seat].boost && world_has_ship(world, seat);
        counts[ACTION_HOLD] +=
            input_hold(&pilots[seat]) != HOLD_STILL && world_has_ship(world, seat);
    }
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_SHOT_FIRED) {
            const uint8_t type = world_shot(world, event->body)->gun_type;
            const WeaponKind kind = part_weapon(&world->def.rules.catalogue.parts[type]);
            counts[ACTION_MISSILE] += kind == WEAPON_LAUNCHER;
            counts[ACTION_POINT_DEFENCE] += kind == WEAPON_POINT_DEFENCE;
        }
        counts[ACTION_DISABLING] += event->type == EVENT_DISABLED;
        counts[ACTION_EJECTION] += event->type == EVENT_DEATH && event->cause == DEATH_DISABLED &&
                                   pilots[event->victim].self_destruct;
        counts[ACTION_ASSIST] += event->type == EVENT_ASSIST;
    }
}
