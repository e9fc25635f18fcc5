#include "shared/game/disabling.h"

#include "shared/game/credit.h"
#include "shared/game/landing.h"
#include "shared/game/steering.h"

Abilities disabling_abilities(World *world, SeatId seat)
{
    Airframe *airframe = &world->crafts[seat].airframe;
    if (world->def.rules.disabled_ticks == 0) {
        return 0;
    }
    const bool thrusts = airframe->thrusters.count > 0 && airframe->full_fuel.mass > 0;
    return (Abilities)((thrusts ? ABLE_TO_THRUST : 0) |
                       (thrusts && steering_works(airframe) ? ABLE_TO_STEER : 0) |
                       (airframe_has_weapon(airframe, WEAPON_GUN) ? ABLE_TO_SHOOT : 0) |
                       (airframe_is_armed(airframe) ? ABLE_TO_ATTACK : 0));
}

void disabling_note_change(World *world, SeatId seat, Abilities before)
{
    Ship *ship = &world->ships[seat];
    ship->lost_abilities =
        (Abilities)((ship->lost_abilities | before) & ~disabling_abilities(world, seat));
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
    const bool adrift = (ship->lost_abilities & (ABLE_TO_THRUST | ABLE_TO_STEER)) != 0;
    if (airframe->fuel_share == 0 || (adrift && airframe->full_fuel.mass == 0)) {
        return DISABLED_FUEL;
    }
    /* A ship that was built with launchers alone is not disarmed by firing them: it lands for more.
     */
    const bool disarmed = (ship->lost_abilities & ABLE_TO_ATTACK) != 0 ||
                          ((ship->lost_abilities & ABLE_TO_SHOOT) != 0 && ship->missiles == 0);
    return adrift ? DISABLED_STEERING : disarmed ? DISABLED_WEAPONS : NOT_DISABLED;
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
