#include "protocol/query/browser.h"

#include <enet/enet.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "shared/base/number.h"

struct Browser {
    ENetSocket socket;
    ServerListings servers;
};

Browser *browser_create(Error *error)
{
    const ENetSocket socket =
        enet_initialize() == 0 ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL;
    if (socket == ENET_SOCKET_NULL) {
        error_set(error, "cannot open a UDP socket: %s", strerror(errno));
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    Browser *browser = memory_allocate(1, sizeof *browser);
    browser->socket = socket;
    return browser;
}

void browser_destroy(Browser *browser)
{
    enet_socket_destroy(browser->socket);
    enet_deinitialize();
    free(browser->servers.items);
    free(browser);
}

void browser_ask(Browser *browser, UdpAddress address, double now_s)
{
    /* The challenge is the time of asking, in microseconds, so the reply tells its own delay. */
    Query query = {0};
    snprintf(query.challenge, sizeof query.challenge, "%" PRIu64, (uint64_t)(now_s * 1e6));
    QueryPacket packet = query_write(&query);
    enet_socket_send(browser->socket, &(ENetAddress){address.host, address.port},
                     &(ENetBuffer){.data = packet.bytes, .dataLength = packet.size}, 1);
}

void browser_ask_local_network(Browser *browser, double now_s)
{
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    for (int i = 0; i < count; i++) {
        const uv_interface_address_t *interface = &interfaces[i];
        if (interface->address.address4.sin_family != AF_INET) {
            continue;
        }
        const uint32_t own = interface->address.address4.sin_addr.s_addr;
        const uint32_t host =
            interface->is_internal ? own : own | ~interface->netmask.netmask4.sin_addr.s_addr;
        for (int port = DEFAULT_PORT; port < DEFAULT_PORT + BROWSER_PORT_COUNT; port++) {
            browser_ask(browser, (UdpAddress){host, (uint16_t)port}, now_s);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

static void take_reply(ServerListings *servers, UdpAddress from, Bytes datagram, double now_s)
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
        if (known->address.port == from.port && known->address.host == from.host) {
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
    for (int i = 0; i < BROWSER_MAX_SERVERS;
         i++) { /* bounded, so that a flood cannot stop a frame */
        QueryPacket packet;
        ENetAddress from;
        ENetBuffer buffer = {.data = packet.bytes, .dataLength = sizeof packet.bytes};
        const int size = enet_socket_receive(browser->socket, &from, &buffer, 1);
        if (size == 0) {
            break;
        }
        if (size > 0) {
            take_reply(&browser->servers, (UdpAddress){from.host, from.port},
                       (Bytes){packet.bytes, (size_t)size}, now_s);
        }
    }
    forget_silent(&browser->servers, now_s);
    return &browser->servers;
}
