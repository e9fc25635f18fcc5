#include "shared/game/credit.h"

enum {
    /* A ship that crashes or is left this soon after being hit is credited to the attacker. */
    CREDIT_TICKS = 10 * TICKS_PER_SECOND,
};

/* The attacker's own, or else that of whoever has done least, who is forgotten. */
static Attacker *place_for(Credit *credit, SeatId seat)
{
    Attacker *least = &credit->attackers[0];
    for (size_t i = 0; i < ATTACKERS_KEPT; i++) {
        Attacker *attacker = &credit->attackers[i];
        if (attacker->damage > 0 && attacker->seat == seat) {
            return attacker;
        }
        least = attacker->damage < least->damage ? attacker : least;
    }
    *least = (Attacker){.seat = seat};
    return least;
}

void credit_note_damage(World *world, SeatId victim, SeatId attacker, uint32_t damage)
{
    Credit *credit = &world->ships[victim].credit;
    credit->last_attacker = attacker;
    credit->last_attacked_tick = world->tick;
    credit->damage += damage;
    place_for(credit, attacker)->damage += damage;
}

SeatId credit_killer(const World *world, SeatId victim, uint32_t ticks_ago)
{
    const Credit *credit = &world->ships[victim].credit;
    if (credit->disabler != NO_SEAT) {
        return credit->disabler;
    }
    return world->tick - credit->last_attacked_tick <= (uint64_t)CREDIT_TICKS + ticks_ago
               ? credit->last_attacker
               : NO_SEAT;
}

Event *credit_death(World *world, SeatId victim, SeatId killer, DeathCause cause)
{
    const Credit *credit = &world->ships[victim].credit;
    const double enough = world->def.rules.kill_assist_share * credit->damage;
    for (size_t i = 0; killer != NO_SEAT && enough > 0 && i < ATTACKERS_KEPT; i++) {
        if (credit->attackers[i].damage >= enough && credit->attackers[i].seat != killer) {
            Event *assist = world_add_event(world, EVENT_ASSIST);
            assist->seat = credit->attackers[i].seat;
            assist->victim = victim;
        }
    }
    Event *death = world_add_event(world, EVENT_DEATH);
    death->body = world_ship_body(world, victim);
    death->victim = victim;
    death->seat = killer;
    death->cause = cause;
    death->position = world->physics.bodies.position[death->body];
    death->velocity = world->physics.bodies.velocity[death->body];
    return death;
}

void credit_forget(World *world, SeatId attacker)
{
    for (SeatId victim = 0; victim < world->def.seat_count; victim++) {
        Credit *credit = &world->ships[victim].credit;
        credit->last_attacker = credit->last_attacker == attacker ? NO_SEAT : credit->last_attacker;
        if (credit->disabler == attacker) {
            credit->disabler = NO_SEAT;
            world->ships[victim].lost_tick = 0;
        }
        for (size_t i = 0; i < ATTACKERS_KEPT; i++) {
            if (credit->attackers[i].seat == attacker) {
                credit->attackers[i] = (Attacker){0};
            }
        }
    }
}
