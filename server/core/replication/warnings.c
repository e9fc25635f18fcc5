#include "server/core/replication/warnings.h"

#include <stdio.h>

#include "shared/game/flight.h"

enum {
    MISSILE_INTERVAL_TICKS = 6 * TICKS_PER_SECOND,
    DISABLED_INTERVAL_TICKS = 3 * TICKS_PER_SECOND,
    EXPOSED_INTERVAL_TICKS = 15 * TICKS_PER_SECOND,
};

static void warn_of_blocked_thrusters(const Airframe *airframe, Channel *channel)
{
    uint32_t blocked = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        blocked += airframe_figures(airframe, block->part)->thrust > 0 &&
                   airframe_is_blocked(airframe, block);
    }
    if (blocked > 0) {
        char text[CHAT_SIZE];
        snprintf(text, sizeof text,
                 "Here a thruster with a part in its exhaust gives no thrust. Your ship has %u.",
                 blocked);
        channel_notify(channel, text);
    }
}

static void warn_of_exposure(Warnings *warnings, const World *world, SeatId seat, Channel *channel)
{
    const Rules *rules = &world->def.rules;
    const Vec3 position = world->physics.bodies.position[world_ship_body(world, seat)];
    if (world->tick >= warnings->next_exposed_tick &&
        flight_is_exposed(rules, &world->physics.orbits, position)) {
        warnings->next_exposed_tick = world->tick + EXPOSED_INTERVAL_TICKS;
        char text[CHAT_SIZE];
        snprintf(text, sizeof text, "Your fuel is boiling off. Come within %.0f m of a planet.",
                 rules->arena.shelter_height);
        channel_notify(channel, text);
    }
}

void warnings_send(Warnings *warnings, const World *world, SeatId seat, Channel *channel)
{
    static const char *const DISABLED[DISABLEMENT_COUNT] = {
        [DISABLED_STEERING] = "Disabled: you cannot steer. Self-destruct ejects you at once.",
        [DISABLED_WEAPONS] = "Disabled: you have no weapons. Self-destruct ejects you at once.",
        [DISABLED_FUEL] = "Disabled: you have no fuel. Self-destruct ejects you at once.",
    };
    const Airframe *airframe = &world->crafts[seat].airframe;
    if (warnings->checked_design != airframe->blueprint->fingerprint) {
        warnings->checked_design = airframe->blueprint->fingerprint;
        warn_of_blocked_thrusters(airframe, channel);
    }
    warn_of_exposure(warnings, world, seat, channel);
    const CombatStatus combat = world_combat_status(world, seat);
    if (combat.threat == THREAT_MISSILE && world->tick >= warnings->next_missile_tick) {
        warnings->next_missile_tick = world->tick + MISSILE_INTERVAL_TICKS;
        channel_notify(channel, "A missile is chasing you. Outrun it, or get behind something.");
    }
    if (combat.disablement == NOT_DISABLED) {
        warnings->told_disabled = false;
    } else if (!warnings->told_disabled && world->tick >= warnings->next_disabled_tick) {
        warnings->told_disabled = true;
        warnings->next_disabled_tick = world->tick + DISABLED_INTERVAL_TICKS;
        channel_notify(channel, DISABLED[combat.disablement]);
    }
}
