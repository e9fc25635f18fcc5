/* Looks for matches on the local network, at the player's hub, and at their favourite addresses. It
 * sends only to those. It has a thread, so that a ping does not depend on the frame rate. */
#pragma once

#include "client/finder/match_list.h"

typedef struct Finder Finder;

typedef struct {
    bool searches_lan;
    uint32_t nearby;
    bool has_hub, hub_has_listed;
    uint32_t at_hub;
    Error hub_problem; /* empty for none */
} FinderStatus;

/* For the hub and the favourites that the preferences have now. */
Finder *finder_create(const Preferences *preferences);
void finder_destroy(Finder *finder);

/* Replaces the matches with those found so far, and the remembered ones. */
FinderStatus finder_gather(Finder *finder, const Preferences *preferences, FoundMatches *matches);
