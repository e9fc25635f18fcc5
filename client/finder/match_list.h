/* The matches that a player can choose from, and the order in which they are shown. No I/O. */
#pragma once

#include "client/storage/preferences.h"
#include "protocol/query/query.h"

typedef enum {
    FOUND_NEARBY,
    FOUND_AT_HUB,
    FOUND_BY_ASKING, /* a favourite address, which has answered */
    NOT_FOUND,       /* a favourite or a recent one, of which only a name may be known */
} Provenance;

typedef struct {
    char where[ADDRESS_SIZE]; /* an address or an invite */
    double round_trip_s;
    Provenance provenance;
    ServerInfo info;
    bool estimated; /* the round trip is by way of the hub */
    bool favourite;
} FoundMatch;

typedef LIST_OF(FoundMatch) FoundMatches;

/* Indexes into FoundMatches. */
typedef LIST_OF(uint32_t) ShownMatches;

/* Marks the favourites, and adds those that are missing, and then the recent ones. A match that is
 * both nearby and at the hub is left with one row; the nearby ones must come first. */
void matches_add_remembered(FoundMatches *matches, const Preferences *preferences);

/* Those that pass the filter, and have each word of the search in their name, mode or class.
 * Favourites come first, and matches that were not found come last. */
void matches_arrange(const FoundMatches *matches, MatchFilter filter, const char *search,
                     MatchOrder order, ShownMatches *shown);

/* Its name, or a stand-in if that is not known or cannot be seen. */
const char *match_title(const FoundMatch *match);
