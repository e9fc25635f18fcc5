#include "client/flight/damage_log.h"

#include <stdio.h>
#include <string.h>

#include "client/flight/targeting.h"

/* A blow and the loss that it causes are told apart, in either order, but within this. */
#define SAME_BLOW_S 0.4
#define HARMFUL_SPEED 10.0 /* m/s */

static Failure *newest(DamageLog *log)
{
    return log->count > 0 ? &log->failures[log->count - 1] : NULL;
}

static bool same_source(const Harm *a, const Harm *b)
{
    return a->kind == b->kind && a->attacker == b->attacker && a->weapon == b->weapon;
}

static void add_failure(DamageLog *log, Failure failure)
{
    if (log->count == MOST_FAILURES) {
        Failure *first = &log->failures[0];
        lost_parts_add(&first->losses, &first[1].losses);
        first->harm = same_source(&first->harm, &first[1].harm) ? first->harm : (Harm){0};
        memmove(first + 1, first + 2, (--log->count - 1) * sizeof *first);
    }
    log->failures[log->count++] = failure;
}

static Harm recent_harm(const DamageLog *log, double now_s)
{
    return now_s - log->last_harm.time_s <= SAME_BLOW_S ? log->last_harm : (Harm){0};
}

static void note_harm(DamageLog *log, Harm harm)
{
    log->last_harm = harm;
    log->last_shot = harm.kind == HARM_SHOT ? harm : log->last_shot;
    Failure *last = newest(log);
    if (last != NULL && last->harm.kind == HARM_UNKNOWN &&
        harm.time_s - last->time_s <= SAME_BLOW_S) {
        last->harm = harm;
    }
}

static Harm harm_of_shot(const ClientEvent *hit, const Scene *scene, Roster roster, double now_s)
{
    const PartFigures *gun = &scene->rules->catalogue.parts[hit->gun_type];
    const SceneCraft *attacker = scene_ship(scene, hit->seat);
    Harm harm = {.kind = HARM_SHOT,
                 .time_s = now_s,
                 .attacker = hit->seat,
                 .weapon = hit->type == CLIENT_EVENT_BLAST   ? ROLE_LAUNCHER
                           : part_weapon(gun) != WEAPON_NONE ? part_role(gun)
                                                             : PART_ROLE_COUNT,
                 .range = attacker != NULL ? vec3_distance(attacker->centre.position, hit->position)
                                           : 0};
    if (hit->seat < roster.seat_count && roster.seats[hit->seat].present) {
        snprintf(harm.name, sizeof harm.name, "%s", roster.seats[hit->seat].name);
    }
    return harm;
}

void damage_log_take_event(DamageLog *log, const ClientEvent *event, const Scene *scene,
                           Roster roster, double now_s)
{
    if (event->type == CLIENT_EVENT_HIT || event->type == CLIENT_EVENT_BLAST) {
        note_harm(log, harm_of_shot(event, scene, roster, now_s));
    } else if (event->type == CLIENT_EVENT_IMPACT && event->speed >= HARMFUL_SPEED) {
        note_harm(log, (Harm){.kind = HARM_COLLISION, .time_s = now_s, .speed = event->speed});
    } else if (event->type == CLIENT_EVENT_DEATH &&
               (event->cause == DEATH_SHOT || event->cause == DEATH_CRASH)) {
        Failure core = {.time_s = now_s, .losses.counts[ROLE_CORE] = 1};
        const HarmKind kind = event->cause == DEATH_SHOT ? HARM_SHOT : HARM_COLLISION;
        core.harm = recent_harm(log, now_s).kind == kind ? log->last_harm : (Harm){0};
        add_failure(log, core);
    }
}

void damage_log_note_losses(DamageLog *log, const LostParts *losses, double now_s)
{
    if (lost_parts_total(losses) == 0) {
        return;
    }
    const Harm harm = recent_harm(log, now_s);
    Failure *last = newest(log);
    if (last != NULL && last->disablement == NOT_DISABLED && now_s - last->time_s <= SAME_BLOW_S &&
        same_source(&last->harm, &harm)) {
        lost_parts_add(&last->losses, losses);
    } else {
        add_failure(log, (Failure){.time_s = now_s, .losses = *losses, .harm = harm});
    }
}

void damage_log_note_state(DamageLog *log, Disablement disablement, double now_s)
{
    if (disablement != NOT_DISABLED && !log->disabled) {
        add_failure(log, (Failure){.time_s = now_s, .disablement = disablement});
    }
    log->disabled = disablement != NOT_DISABLED;
}

double damage_log_climax(const DamageLog *log, DeathCause cause, double now_s)
{
    for (uint32_t i = log->count; cause == DEATH_DISABLED && i-- > 0;) {
        if (log->failures[i].disablement != NOT_DISABLED) {
            return log->failures[i > 0 ? i - 1 : i].time_s;
        }
    }
    return now_s;
}
