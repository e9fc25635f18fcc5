/* Handshakes, sealed datagrams and ENet's commands, at both ends. The first byte says whether the
 * client is plain, and whether the two first connect by themselves. */
#include "tests/fuzz/datagrams.h"

#include "protocol/transport/endpoint.h"
#include "tests/fuzz/target.h"

static void deliver(Couple *couple, uint8_t route, Bytes bytes)
{
    const bool to_server = route & ROUTE_TO_SERVER;
    const End *sender = to_server ? &couple->client : &couple->server;
    const Address ends[] = {couple->line->socket.address, couple->network->server->socket.address};
    if (!(route & ROUTE_INSIDE)) {
        memory_network_deliver(&couple->network->memory,
                               &(Datagram){{.remote = ends[!to_server]}, bytes}, ends[to_server],
                               0);
    } else if (sender->connections > 0 && bytes.size <= ENET_MTU) {
        Endpoint *endpoint = (Endpoint *)sender->transport;
        endpoint->hook.send(endpoint, sender->peer, bytes);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_text(data, size);
    address_parse_host(text, &(Address){0});
    fingerprint_parse(text, &(Fingerprint){0}, &(Error){0});
    free(text);
    if (size == 0) {
        return 0;
    }
    Couple couple = datagrams_couple(data[0] & 1);
    if (data[0] & 2) {
        couple_run(&couple, 0.1);
    } else {
        couple.line->outward.conditions.loss = couple.network->server->outward.conditions.loss = 1;
    }
    for (Bytes rest = {data + 1, size - 1}; rest.size >= ROUTE_HEADER_SIZE;) {
        const uint8_t route = rest.data[0];
        const size_t stated = big_endian_load(rest.data + 1, 2) % (MAX_RECEIVED_SIZE + 1);
        rest = bytes_from(rest, ROUTE_HEADER_SIZE);
        const Bytes datagram = {rest.data, stated < rest.size ? stated : rest.size};
        rest = bytes_from(rest, datagram.size);
        deliver(&couple, route, datagram);
        couple_run(&couple, route & ROUTE_THEN_WAIT ? 0.01 : 0);
    }
    couple_run(&couple, 2);
    couple_free(&couple);
    return 0;
}
