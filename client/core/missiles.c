#include "client/core/missiles.h"

#include <string.h>

#include "protocol/reckoning/planets.h"

/* Seconds. Guidance soon takes out the error that the motor is pushing against. */
#define THRUST_PERSISTS_S 0.4
#define FADE_S 0.06

enum {
    MAX_KNOWN_MISSILES = 4096,
    UNHEARD_TICKS = 100, /* over three of the longest intervals between a missile's records */
};

/* Where that serial is, or belongs. */
static uint32_t place_of(const KnownMissiles *missiles, uint32_t serial)
{
    uint32_t low = 0;
    uint32_t high = missiles->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (missiles->items[middle].flight.serial < serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* NULL if it is new and there is no room. */
static KnownMissile *find_or_add(KnownMissiles *missiles, const MissileRecord *record)
{
    const uint32_t at = place_of(missiles, record->serial);
    if (at == missiles->count || missiles->items[at].flight.serial != record->serial) {
        if (missiles->count == MAX_KNOWN_MISSILES) {
            return NULL;
        }
        LIST_RESERVE(*missiles, missiles->count + 1);
        memmove(&missiles->items[at + 1], &missiles->items[at],
                (missiles->count++ - at) * sizeof *missiles->items);
        missiles->items[at] = (KnownMissile){*record, .first_tick = record->tick};
    }
    return &missiles->items[at];
}

static SceneMissile carried_to(const MissileRecord *record, double tick, Vec3 pull)
{
    const double span_s = (tick - (double)record->tick) * TICK_SECONDS;
    const Vec3 coasted = vec3_add_scaled(
        record->position, vec3_add_scaled(record->velocity, pull, span_s / 2), span_s);
    return (SceneMissile){
        .serial = record->serial,
        .position =
            vec3_add_scaled(coasted, record->acceleration, thrust_reach(span_s, THRUST_PERSISTS_S)),
        .velocity = vec3_add_scaled(vec3_add_scaled(record->velocity, pull, span_s),
                                    record->acceleration, scalar_min(span_s, THRUST_PERSISTS_S)),
        .acceleration = record->acceleration,
        .owner = record->owner,
        .target = record->target,
    };
}

bool missiles_take(KnownMissiles *missiles, const MissileRecord *record)
{
    KnownMissile *missile = find_or_add(missiles, record);
    if (missile == NULL || missile->end_tick != 0) {
        return false;
    }
    if (record->fate != MISSILE_FLYING) {
        missile->end_tick = record->tick;
        return record->fate == MISSILE_BURST;
    }
    if (record->tick > missile->flight.tick) {
        missile->flight = *record;
        missile->has_news = true;
    }
    return false;
}

void missiles_expire(KnownMissiles *missiles, uint64_t snapshot_tick)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < missiles->count; i++) {
        const KnownMissile *missile = &missiles->items[i];
        const uint64_t heard_tick =
            missile->end_tick != 0 ? missile->end_tick : missile->flight.tick;
        const bool stays = heard_tick + UNHEARD_TICKS >= snapshot_tick;
        if (stays && kept < i) {
            missiles->items[kept] = *missile;
        }
        kept += stays;
    }
    missiles->count = kept;
}

bool missile_is_visible(const KnownMissile *missile, double tick)
{
    return tick >= (double)missile->first_tick && missile->flight.tick >= missile->spent_tick &&
           (missile->end_tick == 0 || tick < (double)missile->end_tick);
}

SceneMissile missile_draw(KnownMissile *missile, double tick, const GravityField *gravity)
{
    const Vec3 pull = reckon_gravity(gravity, missile->flight.position);
    if (missile->has_news && missile->drawn_tick != 0) {
        const Vec3 known = carried_to(&missile->flight, missile->drawn_tick, pull).position;
        missile->correction.shift = vec3_sub(missile->drawn_position, known);
    }
    correction_fade(&missile->correction, (tick - missile->drawn_tick) * TICK_SECONDS, FADE_S);
    SceneMissile drawn = carried_to(&missile->flight, tick, pull);
    drawn.position = vec3_add(drawn.position, missile->correction.shift);
    missile->has_news = false;
    missile->drawn_tick = tick;
    missile->drawn_position = drawn.position;
    return drawn;
}
