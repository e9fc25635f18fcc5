#include "client/finder/match_list.h"

#include <stdio.h>
#include <string.h>

#include "client/storage/search.h"
#include "protocol/wire/text.h"
#include "shared/base/utf8.h"

static FoundMatch *find_or_add(FoundMatches *matches, const char *where, const char *name)
{
    for (uint32_t i = 0; i < matches->count; i++) {
        if (strcmp(matches->items[i].where, where) == 0) {
            return &matches->items[i];
        }
    }
    FoundMatch match = {.provenance = NOT_FOUND};
    text_copy(match.where, sizeof match.where, where);
    text_copy(match.info.name, sizeof match.info.name, name);
    LIST_APPEND(*matches, match);
    return &matches->items[matches->count - 1];
}

/* The nearby row is the one to keep, since anyone at the hub can claim to be the same match. */
static bool is_double(const FoundMatch *match, const FoundMatches *matches)
{
    bool doubled = false;
    for (uint32_t i = 0; i < matches->count && matches->items[i].provenance == FOUND_NEARBY; i++) {
        doubled |= matches->items[i].info.instance == match->info.instance;
    }
    return doubled && match->provenance == FOUND_AT_HUB && !match->favourite;
}

void matches_add_remembered(FoundMatches *matches, const Preferences *preferences)
{
    for (size_t i = 0; i < FAVOURITE_COUNT; i++) {
        char where[ADDRESS_SIZE];
        const char *name = favourite_read(preferences->favourites[i], where);
        if (where[0] != '\0') {
            find_or_add(matches, where, name)->favourite = true;
        }
    }
    for (size_t i = 0; i < RECENT_SERVER_COUNT; i++) {
        char where[ADDRESS_SIZE];
        const char *name = favourite_read(preferences->recent[i], where);
        if (where[0] != '\0') {
            find_or_add(matches, where, name);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < matches->count; i++) {
        if (!is_double(&matches->items[i], matches)) {
            matches->items[kept++] = matches->items[i];
        }
    }
    matches->count = kept;
}

const char *match_title(const FoundMatch *match)
{
    char visible[sizeof match->info.name];
    memcpy(visible, match->info.name, sizeof visible);
    utf8_trim(visible);
    if (visible[0] != '\0') {
        return match->info.name;
    }
    return match->provenance == FOUND_AT_HUB ? "Unnamed match" : match->where;
}

static bool has_words(const FoundMatch *match, const char *words)
{
    char text[4 * ADDRESS_SIZE];
    snprintf(text, sizeof text, "%s %s %s", match_title(match), match->info.mode,
             match->info.ship_class);
    return search_finds(words, text);
}

static bool passes(const FoundMatch *match, MatchFilter filter)
{
    const ServerInfo *info = &match->info;
    switch (filter) {
    case SHOW_OPEN:
        return !info->needs_password && info->people < info->max_players;
    case SHOW_OCCUPIED:
        return info->people > 0;
    case SHOW_FAVOURITES:
        return match->favourite;
    default:
        return true;
    }
}

/* What a row is sorted by, in this order. */
typedef struct {
    int group;
    double figure;
    const char *mode;
    char *title;
    uint32_t index;
} SortKey;

static SortKey sort_key(const FoundMatch *match, uint32_t index, MatchOrder order)
{
    const bool found = match->provenance != NOT_FOUND;
    SortKey key = {2 * !found + !match->favourite, .mode = "", search_fold(match_title(match)),
                   index};
    if (!found) {
        key.figure = index; /* the newest first */
    } else if (order == ORDER_BY_PLAYERS) {
        key.figure = -(double)match->info.people;
    } else if (order == ORDER_BY_PING) {
        key.figure = match->round_trip_s;
    } else if (order == ORDER_BY_MODE) {
        key.mode = match->info.mode;
    }
    return key;
}

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_keys(const void *first, const void *second)
{
    const SortKey *a = first;
    const SortKey *b = second;
    int order = a->group - b->group;
    order = order != 0 ? order : compare_numbers(a->figure, b->figure);
    order = order != 0 ? order : strcmp(a->mode, b->mode);
    order = order != 0 ? order : strcmp(a->title, b->title);
    return order != 0 ? order : compare_numbers(a->index, b->index);
}

void matches_arrange(const FoundMatches *matches, MatchFilter filter, const char *search,
                     MatchOrder order, ShownMatches *shown)
{
    SortKey *keys = memory_allocate(matches->count + 1, sizeof *keys);
    uint32_t count = 0;
    for (uint32_t i = 0; i < matches->count; i++) {
        const FoundMatch *match = &matches->items[i];
        if (passes(match, filter) && has_words(match, search)) {
            keys[count++] = sort_key(match, i, order);
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    shown->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        LIST_APPEND(*shown, keys[i].index);
        free(keys[i].title);
    }
    free(keys);
}
