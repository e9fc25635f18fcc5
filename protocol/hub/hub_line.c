#include "protocol/hub/hub_line.h"

#include <math.h>

#define HURRIED_S 0.25 /* between requests */

enum {
    MOST_KEPT_IN_A_ROW = 4
};

static HubLine line_to(NetPath hub)
{
    return (HubLine){hub, .asked_s = -INFINITY, .heard_s = -INFINITY};
}

#define NO_LINE line_to((NetPath){.circuit = 0})

HubLines hub_lines_create(Socket *socket)
{
    HubLines lines = {socket, .items = {NO_LINE, NO_LINE}};
    socket_random_bytes(socket, &lines.token, sizeof lines.token);
    return lines;
}

void hub_lines_aim(HubLines *lines, const AddressList *hub)
{
    HubLine aimed[HUB_LINE_COUNT] = {NO_LINE, NO_LINE};
    for (uint32_t i = 0; i < hub->count; i++) {
        const NetPath path = {.remote = address_of_own(hub->items[i])};
        const HubLine *old = hub_lines_find(lines, &path);
        HubLine *line = &aimed[!address_is_ipv4(path.remote)];
        if (old != NULL || line->path.remote.port == 0) {
            *line = old != NULL ? *old : line_to(path);
        }
    }
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        lines->items[i] = aimed[i];
    }
}

HubLine *hub_lines_find(HubLines *lines, const NetPath *path)
{
    HubLine *line = &lines->items[!address_is_ipv4(path->remote)];
    return line->path.remote.port != 0 && net_path_equal(&line->path, path) ? line : NULL;
}

bool hub_line_is_due(const HubLines *lines, const HubLine *line)
{
    return line->path.remote.port != 0 && socket_now(lines->socket) >= line->due_s;
}

HubPacket hub_line_ask(const HubLines *lines, HubLine *line, HubMessage *request, double retry_s)
{
    line->asked_s = socket_now(lines->socket);
    line->due_s = line->asked_s + retry_s;
    request->token = lines->token;
    request->cookie = line->cookie;
    return hub_message_write(request);
}

HubLine *hub_lines_hear(HubLines *lines, const NetPath *path, const HubMessage *message)
{
    HubLine *line = message->token == lines->token ? hub_lines_find(lines, path) : NULL;
    if (line == NULL || message->kind == HUB_INTRODUCTION) {
        return line; /* that is no reply */
    }
    line->cookie = message->cookie;
    line->heard_s = socket_now(lines->socket);
    line->round_trip_s = line->heard_s - line->asked_s;
    if (message->kind == HUB_COOKIE && !line->challenged) {
        line->due_s = 0;
    }
    line->challenged = message->kind == HUB_COOKIE;
    return line;
}

void hub_line_hurry(HubLine *line)
{
    line->due_s = fmin(line->due_s, line->asked_s + HURRIED_S);
}

Address hub_line_locate(const HubLine *line, Address given)
{
    Address hub = line->path.remote;
    hub.port = given.port;
    return address_is_wildcard(given) ? hub : given;
}

void relayed_send(Socket *socket, const HubLine *line, uint64_t ticket, Bytes payload)
{
    const HubPacket packet = relayed_write(ticket, payload);
    if (packet.size > 0) {
        socket->send(socket, &line->path, hub_packet_bytes(&packet));
    }
}

bool socket_receive_through(Socket *inner, Socket *wrapper, DatagramFilter *take,
                            Datagram *datagram)
{
    for (int kept = 0; kept < MOST_KEPT_IN_A_ROW; kept++) {
        if (!inner->receive(inner, datagram)) {
            return false;
        }
        if (take(wrapper, datagram)) {
            return true;
        }
    }
    datagram->bytes.size = 0;
    return true;
}
