#include "server/core/rotator.h"

#include <string.h>

#include "server/core/announcer.h"
#include "shared/game/referee.h"

void rotator_init(Rotator *rotator, PlayerRoster *roster, Bots *bots, const RoundPlan *first,
                  const Rotation *rotation)
{
    *rotator = (Rotator){.roster = roster,
                         .bots = bots,
                         .usual = *first,
                         .rotation = *rotation,
                         .position = rotation->count > 1 ? 1 : 0,
                         .present = *first,
                         .promised = *first};
    stand_ins_init(&rotator->stand_ins, roster);
}

void rotator_free(Rotator *rotator)
{
    stand_ins_free(&rotator->stand_ins);
}

void rotator_configure(Rotator *rotator, const RoundPlan *usual, const Rotation *rotation)
{
    if (rotation->count != rotator->rotation.count ||
        strcmp(rotation->text, rotator->rotation.text) != 0) {
        rotator->position = 0;
        rotator->override = OVERRIDE_NONE;
    }
    rotator->usual = *usual;
    rotator->rotation = *rotation;
}

RoundPlan rotator_next(const Rotator *rotator)
{
    if (rotator->rotation.count == 0) {
        return rotator->usual;
    }
    return rotator->override != OVERRIDE_NONE ? rotator->special
                                              : rotator->rotation.rounds[rotator->position];
}

void rotator_override(Rotator *rotator, Override override, const RoundPlan *plan)
{
    if (override != OVERRIDE_REPLACE || rotator->override != OVERRIDE_INSERT) {
        rotator->override = override;
    }
    if (override != OVERRIDE_NONE) {
        rotator->special = *plan;
    }
}

static void announce_next(const Rotator *rotator)
{
    char text[ROUND_PLAN_TEXT_SIZE];
    round_plan_describe(&rotator->promised, text);
    announce_notice(rotator->roster, "Next round: %s.", text);
}

static void open_round(Rotator *rotator)
{
    const RoundPlan *plan = &rotator->promised;
    const RoundPlan *was = &rotator->present;
    if (plan->max_parts != was->max_parts || plan->max_cost != was->max_cost ||
        plan->bot_max_cost != was->bot_max_cost) {
        seats_request(rotator->roster->seats,
                      (Request){REQUEST_SHIP_LIMITS, NO_SEAT, .max_parts = plan->max_parts,
                                .max_cost = plan->max_cost});
        stand_ins_change_limits(&rotator->stand_ins, plan);
        bots_change_limits(rotator->bots, plan);
    }
    rotator->present = *plan;

    /* A change that came too late for this round stands for the one after. */
    const RoundPlan wanted = rotator_next(rotator);
    if (rotator->rotation.count > 0 && round_plans_equal(&wanted, plan)) {
        rotator->position += rotator->override != OVERRIDE_INSERT;
        rotator->position %= rotator->rotation.count;
        rotator->override = OVERRIDE_NONE;
    }
}

void rotator_prepare_step(Rotator *rotator)
{
    const World *world = rotator->roster->world;
    const bool opens = referee_round_is_over(world);
    if (opens) {
        open_round(rotator);
    }
    const RoundPlan next = rotator_next(rotator);
    if (!round_plans_equal(&next, &rotator->promised)) {
        rotator->promised = next;
        seats_request(rotator->roster->seats,
                      (Request){REQUEST_ROUND_RULES, NO_SEAT, .round_rules = next.round});
        if (!opens && world->tick > world->def.start_tick) {
            announce_next(rotator);
        }
    }
}

void rotator_follow_step(const Rotator *rotator, const Round *was)
{
    if (rotator->roster->world->round.phase == ROUND_RESULTS && was->phase != ROUND_RESULTS &&
        !round_plans_equal(&rotator->promised, &rotator->present)) {
        announce_next(rotator);
    }
}
