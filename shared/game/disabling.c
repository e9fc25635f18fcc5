#include "shared/game/disabling.h"

#include "shared/game/credit.h"
#include "shared/game/landing.h"
#include "shared/game/steering.h"

Abilities disabling_abilities(World *world, SeatId seat)
{
    Airframe *airframe = &world->crafts[seat].airframe;
    return world->def.rules.disabled_ticks > 0
               ? (Abilities){airframe->full_fuel.mass > 0 && steering_works(airframe),
                             airframe_is_armed(airframe)}
               : (Abilities){0};
}

void disabling_note_change(World *world, SeatId seat, Abilities before)
{
    Ship *ship = &world->ships[seat];
    const Abilities now = disabling_abilities(world, seat);
    ship->lost_steering = (ship->lost_steering || before.steers) && !now.steers;
    ship->lost_weapons = (ship->lost_weapons || before.armed) && !now.armed;
}

/* The ground mends and refuels, so no ship that rests on it is disabled, unless hits keep it from
 * mending. */
static Disablement diagnose(const World *world, SeatId seat)
{
    const Ship *ship = &world->ships[seat];
    const Airframe *airframe = &world->crafts[seat].airframe;
    if (world->def.rules.disabled_ticks == 0 ||
        (ship->landed && landing_mending_pause(world, seat) == 0)) {
        return NOT_DISABLED;
    }
    if (airframe->fuel_share == 0 || (ship->lost_steering && airframe->full_fuel.mass == 0)) {
        return DISABLED_FUEL;
    }
    return ship->lost_steering  ? DISABLED_STEERING
           : ship->lost_weapons ? DISABLED_WEAPONS
                                : NOT_DISABLED;
}

/* The clock starts only once somebody is owed the kill. Until then a pilot may drift on, in the
 * hope of coming down softly. */
bool disabling_update(World *world, SeatId seat)
{
    Ship *ship = &world->ships[seat];
    const Disablement was = ship->disablement;
    ship->disablement = diagnose(world, seat);
    if (ship->disablement == NOT_DISABLED) {
        ship->credit.disabler = NO_SEAT;
        ship->lost_tick = 0;
        return false;
    }
    if (ship->lost_tick == 0) {
        ship->credit.disabler = credit_killer(world, seat, 0);
        ship->lost_tick =
            ship->credit.disabler != NO_SEAT ? world->tick + world->def.rules.disabled_ticks : 0;
    }
    if (was == NOT_DISABLED) {
        Event *event = world_add_event(world, EVENT_DISABLED);
        event->body = world_ship_body(world, seat);
        event->victim = seat;
        event->seat = ship->credit.disabler;
    }
    return ship->lost_tick != 0 && world->tick >= ship->lost_tick;
}
