#include "server/core/statistician.h"

enum {
    LEAST_RIVALS = 2 /* a pilot alone would have every honour */
};

static CombatStats *stats_of(const Seats *seats, SeatId seat)
{
    return &seats->occupants[seat].news.stats;
}

static WeaponKind weapon_of(const World *world, BodyId shot)
{
    return part_weapon(&world->def.rules.catalogue.parts[world_shot(world, shot)->gun_type]);
}

static void count_hit(const Seats *seats, const Event *hit)
{
    const World *world = seats->world;
    const WeaponKind weapon = weapon_of(world, hit->body);
    CombatStats *stats = stats_of(seats, hit->seat);
    stats->hits += weapon_has_trigger(weapon);
    stats->damage += hit->damage;
    stats_of(seats, hit->victim)->damage_taken += hit->damage;
    if (weapon == WEAPON_GUN && world_has_ship(world, hit->seat)) {
        const Vec3 shooter = world->physics.bodies.position[world_ship_body(world, hit->seat)];
        stats->longest_hit =
            (uint32_t)scalar_max(stats->longest_hit, vec3_distance(shooter, hit->position));
    }
}

static void count_death(const Seats *seats, const Event *death)
{
    if (death->seat != NO_SEAT) {
        CombatStats *stats = stats_of(seats, death->seat);
        const uint32_t streak = ++seats->occupants[death->seat].kills_this_life;
        stats->streak = streak > stats->streak ? streak : stats->streak;
    }
    seats->occupants[death->victim].kills_this_life = 0;
}

static void count_event(const Seats *seats, const Event *event)
{
    const World *world = seats->world;
    if (event->type == EVENT_DEATH) {
        count_death(seats, event);
    } else if (event->seat == NO_SEAT) {
        return;
    } else if (event->type == EVENT_SHOT_FIRED) {
        stats_of(seats, event->seat)->shots += weapon_has_trigger(weapon_of(world, event->body));
    } else if (event->type == EVENT_SHOT_HIT &&
               world_are_enemies(world, event->seat, event->victim)) {
        count_hit(seats, event);
    } else if (event->type == EVENT_PART_LOST) {
        stats_of(seats, event->seat)->parts +=
            world_are_enemies(world, event->seat, world_seat_of(world, event->body));
    }
}

/* A tie goes to whoever did more damage, and then to the lower seat. */
static void give_honour(const Seats *seats, Honour honour)
{
    CombatStats *winner = NULL;
    double best = 0;
    uint32_t rivals = 0;
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        SeatNews *news = &seats->occupants[seat].news;
        const double figure =
            news->present ? honour_figure(honour, &news->stats, news->assists) : 0;
        rivals += news->present;
        if (figure > best ||
            (winner != NULL && figure == best && news->stats.damage > winner->damage)) {
            winner = &news->stats;
            best = figure;
        }
    }
    if (winner != NULL && rivals >= LEAST_RIVALS) {
        winner->honours |= 1U << honour;
    }
}

static void close_round(const Seats *seats)
{
    for (Honour honour = 0; honour < HONOUR_COUNT; honour++) {
        give_honour(seats, honour);
    }
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        if (seats->occupants[seat].news.present) {
            stats_of(seats, seat)->final = true;
            connections_mark_seat_stale(seats->connections, seat);
        }
    }
}

void statistician_follow_step(Seats *seats, const Round *was)
{
    const World *world = seats->world;
    const bool new_round = world->round.number != was->number;
    for (SeatId seat = 0; new_round && seat < seats->count; seat++) {
        *stats_of(seats, seat) = (CombatStats){0};
        seats->occupants[seat].kills_this_life = 0;
    }
    for (uint32_t i = 0; was->phase == ROUND_FIGHT && i < world->events.count; i++) {
        count_event(seats, &world->events.items[i]);
    }
    if (world->round.phase == ROUND_RESULTS && was->phase != ROUND_RESULTS) {
        close_round(seats);
    }
}
