#include "shared/game/guns.h"

/* The guns of one type in one fire group fire together. */
static void work_group(World *world, SeatId seat, uint8_t group, bool trigger, ShotSlots *slots)
{
    uint8_t *reload = world->ships[seat].reload[group];
    bool ready[MAX_PART_TYPES];
    const uint32_t type_count = world->def.rules.catalogue.count;
    for (uint32_t type = 0; type < type_count; type++) {
        const uint8_t left = (uint8_t)(reload[type] - (reload[type] > 0));
        reload[type] = left;
        ready[type] = left == 0;
    }
    const Airframe *airframe = &world->crafts[seat].airframe;
    for (uint32_t i = 0; trigger && i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (gun->kind == WEAPON_GUN && gun->fire_group == group && ready[gun->type] &&
            !gun->blocked && shots_fire(world, slots, seat, gun, gun->direction) != NO_BODY) {
            reload[gun->type] = world->def.rules.catalogue.parts[gun->type].reload_ticks;
        }
    }
}

void guns_fire(World *world, const TickInputs *inputs, ShotSlots *slots)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat + PREFETCH_AHEAD)) {
            LIST_PREFETCH(world->crafts[seat + PREFETCH_AHEAD].airframe.guns);
            for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
                memory_prefetch(world->ships[seat + PREFETCH_AHEAD].reload[group], 1);
            }
        }
        for (uint8_t group = 0; group < FIRE_GROUP_COUNT && world_has_ship(world, seat); group++) {
            work_group(world, seat, group, input_fires(&inputs->pilots[seat], group), slots);
        }
    }
}
