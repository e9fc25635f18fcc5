#include "server/core/raiders.h"

#include <stdio.h>

#include "shared/game/bot/raiding.h"
#include "shared/game/modes/waves.h"

void raider_crews_free(RaiderCrews *crews)
{
    lookout_free(&crews->lookout);
}

void raider_crews_fly(RaiderCrews *crews)
{
    Seats *seats = crews->seats;
    const World *world = seats->world;
    for (SeatId seat = seats->first_raider; seat < seats->count; seat++) {
        seats->pilots[seat] = (PilotInput){0};
        if (world_has_ship(world, seat)) {
            const BotView view = lookout_view(&crews->lookout, world, seat);
            seats->pilots[seat] = raiding_fly(&crews->pilots[seat - seats->first_raider], &view,
                                              (RaiderDesign)world->seats[seat].raid.design);
        }
    }
}

static void take_on(RaiderCrews *crews, SeatId seat)
{
    const World *world = crews->seats->world;
    const RaidSeat *raider = &world->seats[seat].raid;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Raider %s %u", raider_title((RaiderDesign)raider->design),
             raider->number);
    seats_show_unlisted(crews->seats, seat, name);
    BotPilot *pilot = &crews->pilots[seat - crews->seats->first_raider];
    *pilot = bot_create(random_scramble(world->def.seed) + world->tick);
    pilot->skill = wave_skill(world->round.stage);
}

/* A seat stands empty for at least a step between two raiders, so no change is missed. */
void raider_crews_follow_step(RaiderCrews *crews)
{
    Seats *seats = crews->seats;
    for (SeatId seat = seats->first_raider; seat < seats->count; seat++) {
        const bool taken = seats->world->seats[seat].taken;
        if (taken && !seats->occupants[seat].news.present) {
            take_on(crews, seat);
        } else if (!taken && seats->occupants[seat].news.present) {
            seats_show_unlisted(seats, seat, NULL);
        }
    }
}
