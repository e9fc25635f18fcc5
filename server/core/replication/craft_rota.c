#include "server/core/replication/craft_rota.h"

#define STRETCH_DISTANCE                                                                         \
    500.0                     /* m: when room is short, a craft this far off waits twice as long \
                               */
#define CLOSE_SHIPS_SHARE 0.4 /* of the scarcity: they are the last to suffer it */
#define MOST_SCARCITY 64.0
#define AIMED_LOAD 0.92 /* so that a busier turn than most still fits */
#define MOST_HEEDED_LOAD 3.0
#define EASING 0.125 /* of the pace and the scarcity, each turn */
#define EVEN_PACE 1.1

enum {
    TOP_LEVEL = 8,      /* at which a craft is sent whatever its distance: every 8.5 s */
    FRAGMENT_LEVEL = 3, /* the lowest at which one is ever sent */
    NEWS_INTERVAL = 16,
};

/* In snapshots. */
static const struct {
    double range; /* m */
    uint32_t ship_interval;
    uint32_t fragment_interval;
} BANDS[] = {
    {300, 1, 1 << FRAGMENT_LEVEL}, {CLOSE_RANGE, 1, 16}, {1500, 4, 64}, {INFINITY, 16, 64}};

CraftRota craft_rota_create(const WorldFrame *frame)
{
    return (CraftRota){.turn = frame->snapshot, .pace = 1, .scarcity = LEAST_SCARCITY};
}

/* The farthest that a craft can be, in metres, and deserve an interval of at most that. */
static double reach_of(const CraftRota *rota, bool ship, double interval)
{
    double reach = 0;
    for (size_t band = 0; band < COUNT_OF(BANDS); band++) {
        const double stretch =
            interval / (ship ? BANDS[band].ship_interval : BANDS[band].fragment_interval);
        const double scarcity =
            rota->scarcity * (ship && BANDS[band].range <= CLOSE_RANGE ? CLOSE_SHIPS_SHARE : 1);
        const double farthest = rota->scarcity > LEAST_SCARCITY
                                    ? STRETCH_DISTANCE * (stretch / scarcity - 1)
                                    : INFINITY;
        reach = stretch >= 1 ? scalar_max(reach, scalar_min(farthest, BANDS[band].range)) : reach;
    }
    return reach;
}

static void square_reaches(const CraftRota *rota, bool ship, float squared[TOP_LEVEL + 1])
{
    for (int level = 0; level < TOP_LEVEL; level++) {
        const double reach = reach_of(rota, ship, rota->pace * (1 << level));
        squared[level] = (float)(reach * reach);
    }
    squared[TOP_LEVEL] = INFINITY;
}

static inline int level_of(uint32_t turn, uint32_t id)
{
    return __builtin_ctz((turn + id) | 1U << TOP_LEVEL);
}

/* Which are due is as good as random, so they are listed with no branch. */
static inline void list_if(DueCrafts *due, uint32_t *count, uint32_t id, bool is_due)
{
    due->items[*count] = (CraftId)id;
    *count += is_due & (*count < MOST_CRAFTS_DUE);
}

/* A client that is sent every other snapshot would miss half the crafts' turns for ever, so it
 * counts its own. */
static void advance(CraftRota *rota, uint32_t snapshot)
{
    const uint32_t gap = rota->snapshot != NEVER ? snapshot - rota->snapshot : 1;
    rota->pace = scalar_max(scalar_lerp(rota->pace, scalar_min(gap, NEWS_INTERVAL), EASING), 1);
    rota->turn = rota->pace < EVEN_PACE ? snapshot : rota->turn + 1;
    rota->snapshot = snapshot;
}

void craft_rota_take_turn(CraftRota *rota, const WorldFrame *frame, Vec3 from, DueCrafts *close,
                          DueCrafts *others)
{
    advance(rota, frame->snapshot);
    const Place eye = place_of(from);
    const Place *places = frame->craft_places;
    const uint32_t turn = rota->turn;
    const uint32_t seat_count = frame->population.seat_count;
    const uint32_t craft_count = frame->population.craft_count;
    uint32_t close_count = 0;
    uint32_t other_count = 0;
    float reaches[TOP_LEVEL + 1];

    square_reaches(rota, true, reaches);
    for (uint32_t id = 0; id < seat_count; id++) {
        const float squared = place_distance_squared(places[id], eye);
        list_if(others, &other_count, id, squared < reaches[level_of(turn, id)]);
    }
    const uint32_t ship_count = other_count;
    other_count = 0;
    for (uint32_t i = 0; i < ship_count; i++) {
        const uint32_t id = others->items[i];
        const bool is_close =
            place_distance_squared(places[id], eye) < (float)(CLOSE_RANGE * CLOSE_RANGE);
        list_if(close, &close_count, id, is_close);
        list_if(others, &other_count, id, !is_close);
    }

    square_reaches(rota, false, reaches);
    const uint32_t stride = 1U << FRAGMENT_LEVEL;
    for (uint32_t id = seat_count + (0 - turn - seat_count) % stride; id < craft_count;
         id += stride) {
        const float squared = place_distance_squared(places[id], eye);
        list_if(others, &other_count, id, squared < reaches[level_of(turn, id)]);
    }
    close->count = close_count;
    others->count = other_count;
}

void craft_rota_note_load(CraftRota *rota, double load)
{
    const double excess = scalar_min(load / AIMED_LOAD, MOST_HEEDED_LOAD) - 1;
    rota->scarcity =
        scalar_clamp(rota->scarcity * (1 + EASING * excess), LEAST_SCARCITY, MOST_SCARCITY);
}

double craft_rota_news_range(const CraftRota *rota)
{
    return scalar_max(reach_of(rota, true, NEWS_INTERVAL), CLOSE_RANGE);
}

bool craft_rota_is_recorded(const WorldFrame *frame, uint32_t id)
{
    return id < frame->population.seat_count || level_of(frame->snapshot, id) >= FRAGMENT_LEVEL;
}
