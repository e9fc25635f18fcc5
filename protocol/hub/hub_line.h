/* What all who ask things of a hub have in common. They keep a line to it for IPv4 and one for
 * IPv6, since the hub sees another address of theirs on each. */
#pragma once

#include "protocol/hub/hub_message.h"

enum {
    HUB_LINE_COUNT = 2
};

typedef struct {
    NetPath path; /* with port 0 if the hub has no address of this kind */
    Cookie cookie;
    bool challenged; /* the last reply was only a cookie */
    double due_s;    /* when to ask next */
    double asked_s, heard_s;
    double round_trip_s;
} HubLine;

typedef struct {
    Socket *socket;
    uint64_t token;
    HubLine items[HUB_LINE_COUNT];
} HubLines;

HubLines hub_lines_create(Socket *socket);

/* Takes the first address of each kind. A line that has one of them already keeps it. */
void hub_lines_aim(HubLines *lines, const AddressList *hub);

/* The line that leads there, or NULL. */
HubLine *hub_lines_find(HubLines *lines, const NetPath *path);

bool hub_line_is_due(const HubLines *lines, const HubLine *line);

/* The request as it is to be sent now. The line is then not due for so long. */
HubPacket hub_line_ask(const HubLines *lines, HubLine *line, HubMessage *request, double retry_s);

/* The line that the message came by, if it is the hub's and is meant for us; or NULL. After a
 * cookie the line is due at once, unless the last reply was one too. */
HubLine *hub_lines_hear(HubLines *lines, const NetPath *path, const HubMessage *message);

/* Makes it due soon, when the hub seems to have forgotten us. */
void hub_line_hurry(HubLine *line);

/* An address that the hub gave, in which a wildcard stands for the hub's own host. */
Address hub_line_locate(const HubLine *line, Address given);

/* Sends it through the relay, unless it is not of a kind that the relay carries. */
void relayed_send(Socket *socket, const HubLine *line, uint64_t ticket, Bytes payload);

/* For a socket that wraps another. `take` returns false to keep a datagram for itself, and may
 * change one that it passes on. After many that it kept comes an empty one, so that a reader who
 * bounds its reading by counting is not held up. */
typedef bool DatagramFilter(Socket *wrapper, Datagram *datagram);
bool socket_receive_through(Socket *inner, Socket *wrapper, DatagramFilter *take,
                            Datagram *datagram);
