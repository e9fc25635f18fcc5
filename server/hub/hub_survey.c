#include "server/hub/hub_survey.h"

#include <uv.h>

#include "protocol/hub/directory.h"
#include "protocol/transport/udp.h"

#define LONGEST_S 60.0 /* for a hub whose list never ends */

static void print_matches(Invite invite, const HubMatches *matches, FILE *out)
{
    for (uint32_t i = 0; i < matches->count; i++) {
        const PageEntry *entry = &matches->items[i].entry;
        char text[INVITE_SIZE];
        invite.server = entry->server;
        invite_text(&invite, text);
        fprintf(out, "%s  %u/%u  %s  %s\n", text, entry->info.people, entry->info.max_players,
                entry->info.mode, entry->info.name);
    }
}

bool hub_survey(const char *place, FILE *out, Error *error)
{
    Invite invite = {0};
    AddressList hub;
    Socket *socket =
        place_parse(place, invite.place, error) && hub_resolve(invite.place, &hub, error)
            ? udp_open_any(error)
            : NULL;
    if (socket == NULL) {
        return false;
    }
    const double until_s = socket_now(socket) + LONGEST_S;
    Directory *directory = directory_create(socket, &hub);
    const HubMatches *matches = directory_poll(directory);
    while (directory_state(directory) == DIRECTORY_ASKING && socket_now(socket) < until_s) {
        uv_sleep(1);
        matches = directory_poll(directory);
    }
    const bool listed = directory_state(directory) == DIRECTORY_LISTED;
    if (listed) {
        print_matches(invite, matches, out);
    }
    directory_destroy(directory);
    return listed || error_set(error, "the hub at %s did not answer", invite.place);
}
