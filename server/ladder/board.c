#include "server/ladder/board.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/core/names.h"
#include "shared/game/rules.h"

enum {
    LISTED_NAMESAKES = 3
};

Board *board_create(void)
{
    Board *board = memory_allocate(1, sizeof *board);
    atomic_init(&board->holders, 1);
    return board;
}

Board *board_retain(Board *board)
{
    board->holders++;
    return board;
}

void board_release(Board *board)
{
    if (--board->holders == 0) {
        free(board->standings.items);
        free((void *)board->by_key);
        free(board);
    }
}

static bool is_provisional(const Standing *standing)
{
    return !standing->rated || standing->rating.deviation > PROVISIONAL_DEVIATION;
}

static int higher_first(double a, double b)
{
    return (a < b) - (a > b);
}

/* Established ratings, then provisional ones, then the unrated. */
static int compare_ranks(const void *left, const void *right)
{
    const Standing *a = left;
    const Standing *b = right;
    int order = higher_first(a->rated - is_provisional(a), b->rated - is_provisional(b));
    order = order != 0 ? order : higher_first(a->rating.points, b->rating.points);
    order = order != 0 ? order : higher_first((double)a->totals.wins, (double)b->totals.wins);
    order = order != 0 ? order : higher_first((double)a->totals.kills, (double)b->totals.kills);
    return order != 0 ? order : strcmp(a->id, b->id);
}

static int compare_key_with(const void *key, const void *standing)
{
    return memcmp(key, (*(Standing *const *)standing)->key, PUBLIC_KEY_SIZE);
}

static int compare_keys(const void *left, const void *right)
{
    return compare_key_with((*(Standing *const *)left)->key, right);
}

static Standing *find_key(const Board *board, const uint8_t key[PUBLIC_KEY_SIZE])
{
    Standing **found = (Standing **)bsearch(key, (void *)board->by_key, board->standings.count,
                                            sizeof(Standing *), compare_key_with);
    return found != NULL ? *found : NULL;
}

void board_finish(Board *board, const LadderRound *latest)
{
    const uint32_t count = board->standings.count;
    LIST_RESERVE(board->standings, 1); /* qsort takes no NULL */
    qsort(board->standings.items, count, sizeof(Standing), compare_ranks);
    board->by_key = (Standing **)memory_allocate(count, sizeof(Standing *));
    for (uint32_t i = 0; i < count; i++) {
        Standing *standing = board->by_key[i] = &board->standings.items[i];
        standing->rank = i + 1;
        standing->likeness = name_likeness(standing->name);
    }
    qsort((void *)board->by_key, count, sizeof(Standing *), compare_keys);
    for (uint32_t i = 0; i < latest->entries.count; i++) {
        const Entry *entry = &latest->entries.items[i];
        Standing *standing = find_key(board, entry->key);
        if (standing != NULL && entry->rated) {
            standing->rated_round = latest->number;
            standing->points_before = entry->points_before;
        }
    }
}

const Standing *board_find_key(const Board *board, const uint8_t key[PUBLIC_KEY_SIZE])
{
    return find_key(board, key);
}

static const Standing *find_name(const Board *board, const char *name, Error *error)
{
    const uint64_t likeness = name_likeness(name);
    const Standing *found = NULL;
    uint32_t count = 0;
    char ids[LISTED_NAMESAKES * 48] = "";
    for (uint32_t i = 0; i < board->standings.count; i++) {
        const Standing *standing = &board->standings.items[i];
        if (standing->likeness == likeness && ++count <= LISTED_NAMESAKES) {
            found = standing;
            const size_t length = strlen(ids);
            snprintf(ids + length, sizeof ids - length, "%s%s (rank %u)", count > 1 ? ", " : "",
                     standing->id, standing->rank);
        }
    }
    if (count == 0) {
        error_set(error, "'%.64s' is not on the leaderboard", name);
    } else if (count > 1) {
        error_set(error, "%u players go by '%.64s'; give a key or an id: %s%s", count, name, ids,
                  count > LISTED_NAMESAKES ? ", ..." : "");
    }
    return count == 1 ? found : NULL;
}

const Standing *board_find(const Board *board, const char *who, Error *error)
{
    uint8_t key[PUBLIC_KEY_SIZE];
    if (strlen(who) == 2 * sizeof key &&
        sodium_hex2bin(key, sizeof key, who, strlen(who), NULL, NULL, NULL) == 0) {
        const Standing *standing = find_key(board, key);
        if (standing == NULL) {
            error_set(error, "that key is not on the leaderboard");
        }
        return standing;
    }
    const bool may_be_id = strlen(who) == STANDING_ID_SIZE - 1;
    for (uint32_t i = 0; may_be_id && i < board->standings.count; i++) {
        if (strcasecmp(board->standings.items[i].id, who) == 0) {
            return &board->standings.items[i];
        }
    }
    return find_name(board, who, error);
}

static uint32_t saturated(uint64_t count)
{
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

/* Never 0, which stands for none. */
static uint32_t whole_points(double points)
{
    return (uint32_t)scalar_clamp(scalar_round(points), 1, UINT32_MAX);
}

LeaderboardRow standing_row(const Standing *standing)
{
    const Totals *totals = &standing->totals;
    LeaderboardRow row = {.rank = standing->rank,
                          .rating = standing->rated ? whole_points(standing->rating.points) : 0,
                          .provisional = is_provisional(standing),
                          .rounds = saturated(totals->rounds),
                          .wins = saturated(totals->wins),
                          .kills = saturated(totals->kills),
                          .deaths = saturated(totals->deaths),
                          .assists = saturated(totals->assists),
                          .seconds = saturated(totals->ticks / TICKS_PER_SECOND)};
    memcpy(row.name, standing->name, NAME_SIZE);
    return row;
}

void board_for_player(void *context, const uint8_t key[PUBLIC_KEY_SIZE], Leaderboard *view)
{
    const Board *board = context;
    view->player_count = board->standings.count;
    view->top_count = (uint32_t)scalar_min(view->player_count, LEADERBOARD_TOP);
    for (uint32_t i = 0; i < view->top_count; i++) {
        view->top[i] = standing_row(&board->standings.items[i]);
    }
    const Standing *own = find_key(board, key);
    if (own != NULL) {
        view->own = standing_row(own);
        view->rated_round = own->rated_round;
        view->rating_before = own->rated_round > 0 ? whole_points(own->points_before) : 0;
    }
}

static json_t *points_json(const Standing *standing, double points)
{
    return standing->rated ? json_integer(whole_points(points)) : json_null();
}

json_t *standing_json(const Standing *standing)
{
    const Totals *totals = &standing->totals;
    return json_pack("{sI ss ss so so sb sI sI sI sI sI sf sI}", "rank", (json_int_t)standing->rank,
                     "id", standing->id, "name", standing->name, "rating",
                     points_json(standing, standing->rating.points), "deviation",
                     points_json(standing, standing->rating.deviation), "provisional",
                     is_provisional(standing), "rounds", (json_int_t)totals->rounds, "wins",
                     (json_int_t)totals->wins, "kills", (json_int_t)totals->kills, "deaths",
                     (json_int_t)totals->deaths, "assists", (json_int_t)totals->assists, "seconds",
                     (double)totals->ticks / TICKS_PER_SECOND, "last_seen",
                     (json_int_t)standing->last_seen);
}

json_t *board_json(const Board *board, uint32_t offset, uint32_t limit)
{
    json_t *players = json_array();
    for (uint32_t i = offset; i < board->standings.count && i - offset < limit; i++) {
        json_array_append_new(players, standing_json(&board->standings.items[i]));
    }
    return json_pack("{sI sI so}", "total", (json_int_t)board->standings.count, "offset",
                     (json_int_t)offset, "players", players);
}
