#include "server/core/replication/warnings.h"

#include <stdio.h>

#include "protocol/wire/text.h"

enum {
    MISSILE_INTERVAL_TICKS = 6 * TICKS_PER_SECOND,
    DISABLED_INTERVAL_TICKS = 3 * TICKS_PER_SECOND,
};

static void notify(Channel *channel, const char *text)
{
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    channel_send(channel, &message);
}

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
        notify(channel, text);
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
    const CombatStatus combat = world_combat_status(world, seat);
    if (combat.threat == THREAT_MISSILE && world->tick >= warnings->next_missile_tick) {
        warnings->next_missile_tick = world->tick + MISSILE_INTERVAL_TICKS;
        notify(channel, "A missile is chasing you. Outrun it, or get behind something.");
    }
    if (combat.disablement == NOT_DISABLED) {
        warnings->told_disabled = false;
    } else if (!warnings->told_disabled && world->tick >= warnings->next_disabled_tick) {
        warnings->told_disabled = true;
        warnings->next_disabled_tick = world->tick + DISABLED_INTERVAL_TICKS;
        notify(channel, DISABLED[combat.disablement]);
    }
}
