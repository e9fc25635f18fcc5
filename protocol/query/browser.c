#include "protocol/query/browser.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "protocol/datagram/udp_socket.h"
#include "shared/base/number.h"

struct Browser {
    Socket *socket;
    ServerListings servers;
};

Browser *browser_create(Error *error)
{
    Socket *socket = udp_socket_open((Address){0}, error);
    if (socket == NULL) {
        error_prefix(error, "cannot open a UDP socket");
        return NULL;
    }
    Browser *browser = memory_allocate(1, sizeof *browser);
    browser->socket = socket;
    return browser;
}

void browser_destroy(Browser *browser)
{
    browser->socket->destroy(browser->socket);
    free(browser->servers.items);
    free(browser);
}

void browser_ask(Browser *browser, Address address, double now_s)
{
    /* The challenge is the time of asking, in microseconds, so the reply tells its own delay. */
    Query query = {0};
    snprintf(query.challenge, sizeof query.challenge, "%" PRIu64, (uint64_t)(now_s * 1e6));
    const QueryPacket packet = query_write(&query);
    browser->socket->send(browser->socket, &(NetPath){.remote = address},
                          (Bytes){packet.bytes, packet.size});
}

void browser_ask_local_network(Browser *browser, double now_s)
{
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    for (int i = 0; i < count; i++) {
        const uv_interface_address_t *adapter = &interfaces[i];
        if (adapter->address.address4.sin_family != AF_INET) {
            continue;
        }
        const uint32_t own = adapter->address.address4.sin_addr.s_addr;
        const uint32_t host =
            adapter->is_internal ? own : own | ~adapter->netmask.netmask4.sin_addr.s_addr;
        for (int port = DEFAULT_PORT; port < DEFAULT_PORT + BROWSER_PORT_COUNT; port++) {
            browser_ask(browser, address_ipv4(ntohl(host), (uint16_t)port), now_s);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

static void take_reply(ServerListings *servers, Address from, Bytes datagram, double now_s)
{
    ServerListing heard = {.address = from, .heard_s = now_s};
    char challenge[QUERY_CHALLENGE_SIZE];
    uint64_t asked_us = 0;
    Error error;
    if (!query_read_info(datagram, &heard.info, challenge) ||
        !parse_whole_number(challenge, 0, (uint64_t)(now_s * 1e6), &asked_us, &error)) {
        return;
    }
    heard.round_trip_s = now_s - (double)asked_us / 1e6;
    for (uint32_t i = 0; i < servers->count; i++) {
        ServerListing *known = &servers->items[i];
        if (address_equal(known->address, from)) {
            *known = heard;
            return;
        }
        if (known->address.port == from.port && known->info.instance == heard.info.instance) {
            return; /* the same server, by another of its addresses */
        }
    }
    if (servers->count < BROWSER_MAX_SERVERS) {
        LIST_APPEND(*servers, heard);
    }
}

static void forget_silent(ServerListings *servers, double now_s)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < servers->count; i++) {
        if (now_s - servers->items[i].heard_s < BROWSER_MEMORY_S) {
            servers->items[kept++] = servers->items[i];
        }
    }
    servers->count = kept;
}

const ServerListings *browser_poll(Browser *browser, double now_s)
{
    Socket *socket = browser->socket;
    Datagram datagram;
    /* Bounded, so that a flood cannot stop a frame. */
    for (int i = 0; i < BROWSER_MAX_SERVERS && socket->receive(socket, &datagram); i++) {
        take_reply(&browser->servers, datagram.path.remote, datagram.bytes, now_s);
    }
    forget_silent(&browser->servers, now_s);
    return &browser->servers;
}
