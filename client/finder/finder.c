#include "client/finder/finder.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include "protocol/datagram/lookup.h"
#include "protocol/hub/directory.h"
#include "protocol/query/browser.h"
#include "protocol/transport/udp.h"
#include "shared/platform/loop/clock.h"

#define ASKING_INTERVAL_S 2.0
#define POLLING_INTERVAL_MS 2

/* A favourite that is an address. */
typedef struct {
    char where[ADDRESS_SIZE];
    Lookup *lookup;
    AddressList addresses;
} Favourite;

/* Each pointer is NULL while there is nothing for it to do. */
struct Finder {
    uv_thread_t thread;
    atomic_bool stopping;
    uv_mutex_t lock; /* of the rest */

    double asked_s;
    Browser *nearby;
    const ServerListings *nearby_servers;

    Favourite favourites[FAVOURITE_COUNT];
    Browser *asker;
    const ServerListings *favourite_servers;

    char hub[PLACE_SIZE];
    Error hub_problem;
    Lookup *hub_lookup;
    Directory *directory;
    const HubMatches *hub_matches;
};

/* True just once, when it has found them. It is released when it ends. */
static bool has_just_found(Lookup **lookup, AddressList *found, Error *error)
{
    const LookupState state = *lookup != NULL ? lookup_poll(*lookup, found, error) : LOOKUP_PENDING;
    if (state != LOOKUP_PENDING) {
        lookup_release(*lookup);
        *lookup = NULL;
    }
    return state == LOOKUP_FOUND;
}

static void poll_hub(Finder *finder)
{
    AddressList hub;
    if (has_just_found(&finder->hub_lookup, &hub, &finder->hub_problem)) {
        Socket *socket = udp_open_any(&finder->hub_problem);
        finder->directory = socket != NULL ? directory_create(socket, &hub) : NULL;
    }
    if (finder->directory != NULL) {
        finder->hub_matches = directory_poll(finder->directory);
        directory_ping(finder->directory);
    }
}

static void poll_favourites(Finder *finder, bool is_due, double now_s)
{
    for (size_t i = 0; i < FAVOURITE_COUNT; i++) {
        Favourite *favourite = &finder->favourites[i];
        const bool asks =
            has_just_found(&favourite->lookup, &favourite->addresses, &(Error){""}) || is_due;
        for (uint32_t a = 0; asks && a < favourite->addresses.count; a++) {
            browser_ask(finder->asker, favourite->addresses.items[a], now_s);
        }
    }
    finder->favourite_servers = browser_poll(finder->asker, now_s);
}

static void poll_all(Finder *finder, double now_s)
{
    const bool is_due = now_s - finder->asked_s >= ASKING_INTERVAL_S;
    finder->asked_s = is_due ? now_s : finder->asked_s;
    if (finder->nearby != NULL) {
        if (is_due) {
            browser_ask_local_network(finder->nearby, now_s);
        }
        finder->nearby_servers = browser_poll(finder->nearby, now_s);
    }
    if (finder->asker != NULL) {
        poll_favourites(finder, is_due, now_s);
    }
    poll_hub(finder);
}

static void run(void *context)
{
    Finder *finder = context;
    while (!finder->stopping) {
        uv_mutex_lock(&finder->lock);
        poll_all(finder, clock_s());
        uv_mutex_unlock(&finder->lock);
        uv_sleep(POLLING_INTERVAL_MS);
    }
}

Finder *finder_create(const Preferences *preferences)
{
    Finder *finder = memory_allocate(1, sizeof *finder);
    Error ignored; /* without a socket there is no joining either, and that says why */
    finder->asked_s = -INFINITY;
    finder->nearby = preferences->searches_lan ? browser_create(&ignored) : NULL;
    if (preferences_hub(preferences, finder->hub, &finder->hub_problem) && finder->hub[0] != '\0') {
        finder->hub_lookup = lookup_start(hub_resolve, finder->hub, 0);
    }
    for (size_t i = 0; i < FAVOURITE_COUNT; i++) {
        Favourite *favourite = &finder->favourites[i];
        favourite_read(preferences->favourites[i], favourite->where);
        if (favourite->where[0] != '\0' && !invite_is_in(favourite->where)) {
            favourite->lookup = lookup_start(address_resolve, favourite->where, 0);
            finder->asker = finder->asker != NULL ? finder->asker : browser_create(&ignored);
        }
    }
    if (uv_mutex_init(&finder->lock) != 0 || uv_thread_create(&finder->thread, run, finder) != 0) {
        abort();
    }
    return finder;
}

void finder_destroy(Finder *finder)
{
    finder->stopping = true;
    uv_thread_join(&finder->thread);
    uv_mutex_destroy(&finder->lock);
    for (size_t i = 0; i < FAVOURITE_COUNT; i++) {
        lookup_release(finder->favourites[i].lookup);
    }
    lookup_release(finder->hub_lookup);
    if (finder->nearby != NULL) {
        browser_destroy(finder->nearby);
    }
    if (finder->asker != NULL) {
        browser_destroy(finder->asker);
    }
    if (finder->directory != NULL) {
        directory_destroy(finder->directory);
    }
    free(finder);
}

static void gather_nearby(const ServerListings *servers, FoundMatches *matches)
{
    for (uint32_t i = 0; servers != NULL && i < servers->count; i++) {
        const ServerListing *server = &servers->items[i];
        FoundMatch match = {.round_trip_s = server->round_trip_s, FOUND_NEARBY, server->info};
        address_text(server->address, match.where);
        LIST_APPEND(*matches, match);
    }
}

static void gather_from_hub(const Finder *finder, FoundMatches *matches)
{
    _Static_assert((int)INVITE_SIZE <= (int)ADDRESS_SIZE,
                   "an invite goes wherever an address does");
    Invite invite;
    memcpy(invite.place, finder->hub, PLACE_SIZE);
    for (uint32_t i = 0; finder->hub_matches != NULL && i < finder->hub_matches->count; i++) {
        const HubMatch *listed = &finder->hub_matches->items[i];
        FoundMatch match = {.round_trip_s = listed->round_trip_s,
                            FOUND_AT_HUB,
                            listed->entry.info,
                            !listed->measured};
        invite.server = listed->entry.server;
        invite_text(&invite, match.where);
        LIST_APPEND(*matches, match);
    }
}

static const ServerListing *answer_from(const Finder *finder, const char *where)
{
    const ServerListings *servers = finder->favourite_servers;
    const Favourite *favourite = finder->favourites;
    while (favourite < finder->favourites + FAVOURITE_COUNT &&
           strcmp(favourite->where, where) != 0) {
        favourite++;
    }
    for (uint32_t a = 0;
         favourite < finder->favourites + FAVOURITE_COUNT && a < favourite->addresses.count; a++) {
        for (uint32_t i = 0; servers != NULL && i < servers->count; i++) {
            if (address_equal(servers->items[i].address, favourite->addresses.items[a])) {
                return &servers->items[i];
            }
        }
    }
    return NULL;
}

FinderStatus finder_gather(Finder *finder, const Preferences *preferences, FoundMatches *matches)
{
    uv_mutex_lock(&finder->lock);
    FinderStatus status = {finder->nearby != NULL, .has_hub = finder->hub[0] != '\0',
                           .hub_problem = finder->hub_problem};
    matches->count = 0;
    gather_nearby(finder->nearby_servers, matches);
    status.nearby = matches->count;
    gather_from_hub(finder, matches);
    status.at_hub = matches->count - status.nearby;
    matches_add_remembered(matches, preferences);
    for (uint32_t i = 0; i < matches->count; i++) {
        FoundMatch *match = &matches->items[i];
        const ServerListing *answer =
            match->provenance == NOT_FOUND ? answer_from(finder, match->where) : NULL;
        if (answer != NULL) {
            match->provenance = FOUND_BY_ASKING;
            match->info = answer->info;
            match->round_trip_s = answer->round_trip_s;
        }
    }
    const DirectoryState state =
        finder->directory != NULL ? directory_state(finder->directory) : DIRECTORY_ASKING;
    status.hub_has_listed = state == DIRECTORY_LISTED;
    if (state == DIRECTORY_UNANSWERED) {
        error_set(&status.hub_problem, "the hub %s does not answer", finder->hub);
    }
    uv_mutex_unlock(&finder->lock);
    return status;
}
