#include "protocol/hub/connector.h"

#include <stdio.h>
#include <string.h>

#include "protocol/transport/udp.h"

#define NO_ANSWER "no answer from the server"
#define MAP_PORT "have the router open the port (the box in Host a match, or --map-port)"

enum {
    NAMED_ADDRESSES = 3,
    ADDRESSES_TEXT_SIZE = NAMED_ADDRESSES * (ADDRESS_TEXT_SIZE + 2) + 16,
};

bool connector_resolve(const char *where, AddressList *found, Error *error)
{
    Invite invite;
    if (!invite_is_in(where)) {
        return address_resolve(where, found, error);
    }
    return invite_parse(where, &invite, error) &&
           (invite_names_hub(&invite) ? hub_resolve : address_resolve)(invite.place, found, error);
}

bool connector_open(Connector *connector, const char *where, const DialDef *def, Socket *socket,
                    Error *error)
{
    *connector = (Connector){.addresses = def->addresses};
    DialDef direct = *def;
    socket = socket != NULL ? socket : udp_open_any(error);
    if (socket == NULL) {
        return false;
    }
    if (invite_is_in(where)) {
        if (!invite_parse(where, &connector->invite, error)) {
            socket->destroy(socket);
            return false;
        }
        direct.expected = connector->invite.server.fingerprint;
    }
    connector->transport = invite_names_hub(&connector->invite)
                               ? caller_create(socket, &def->addresses, connector->invite.server,
                                               &connector->caller, error)
                               : dialler_create(socket, &direct, error);
    return connector->transport != NULL;
}

bool connector_is_relayed(const Connector *connector)
{
    return dialler_status(connector->transport).path.circuit == RELAY_CIRCUIT;
}

static void name_addresses(const AddressList *list, char text[ADDRESSES_TEXT_SIZE])
{
    int length = 0;
    text[0] = '\0';
    for (uint32_t i = 0; i < list->count && i < NAMED_ADDRESSES; i++) {
        char one[ADDRESS_TEXT_SIZE];
        address_text(list->items[i], one);
        length += snprintf(text + length, ADDRESS_TEXT_SIZE + 2, "%s%s", i > 0 ? ", " : "", one);
    }
    if (list->count > NAMED_ADDRESSES) {
        snprintf(text + length, sizeof " and more", " and more");
    }
}

static void explain_call(const Invite *invite, const CallReport *report, Error *error)
{
    char tried[ADDRESSES_TEXT_SIZE];
    name_addresses(&report->addresses, tried);
    if (!report->answered) {
        error_set(error,
                  "the hub at %s did not answer, so no way could be tried. It may be down, or this "
                  "network may block UDP. The host can " MAP_PORT " and share their address.",
                  invite->place);
    } else if (report->verdict == HUB_UNKNOWN_SERVER) {
        error_set(error,
                  "the hub at %s knows no such match. It has ended, or has lost touch with the "
                  "hub. The host can start it again, or send a new invite.",
                  invite->place);
    } else if (report->verdict != HUB_GRANTED) {
        error_set(error, "the hub at %s refused the call: %s.", invite->place,
                  HUB_VERDICT_TEXTS[report->verdict]);
    } else {
        const bool refused = report->asked_for_relay && report->relay != HUB_GRANTED;
        error_set(error,
                  NO_ANSWER ". Tried: directly (%s), hole punching, and the hub's relay (%s). The "
                            "host can " MAP_PORT ", or forward UDP port %u by hand.",
                  tried, refused ? HUB_VERDICT_TEXTS[report->relay] : "nothing came through",
                  invite->server.port);
    }
}

void connector_explain(const Connector *connector, Error *error)
{
    if (connector->caller != NULL) {
        const CallReport report = caller_report(connector->caller);
        explain_call(&connector->invite, &report, error);
        return;
    }
    char tried[ADDRESSES_TEXT_SIZE];
    name_addresses(&connector->addresses, tried);
    error_set(error,
              NO_ANSWER ". Tried: directly (%s). If the match is running, the host can " MAP_PORT
                        ", forward UDP port %u by hand, or use a hub and send its invite.",
              tried, connector->addresses.items[0].port);
}
