/* ENet's own datagrams, where we read or write them ourselves: its handshake, which we answer
 * without keeping state, and the commands that would cost it memory beyond its limits. */
#pragma once

#include <stdbool.h>

#include "protocol/wire/bytes.h"

enum {
    ENET_CONNECT_SIZE = 52,
    ENET_VERIFY_SIZE = 48,
    ENET_PROBE_SIZE = 8,
    ENET_SESSION_COUNT = 4,
    ENET_NO_SESSION = 0xFF,
};

/* What a datagram's header calls its connection. */
typedef struct {
    uint16_t peer;
    uint8_t session;
} EnetLabel;

static inline bool enet_label_equal(EnetLabel a, EnetLabel b)
{
    return a.peer == b.peer && a.session == b.session;
}

/* False if it cannot be a datagram of ENet's. */
bool enet_read_label(Bytes datagram, EnetLabel *label);

/* Copies a datagram under a new label, less the commands that ENet must not see. `delivered` is the
 * sequence number of the last reliable message that has come in order. Returns the size, which is
 * no greater; 0 if nothing is left. */
size_t enet_screen(Bytes datagram, EnetLabel label, uint16_t delivered, uint8_t *screened);

typedef struct {
    EnetLabel last; /* the client's number for the connection, and its last one's session */
    uint32_t id;
    bool would_encrypt; /* it only asks in case the server cannot */
} EnetConnect;

/* A client's half of the handshake. ENet itself acknowledges the VERIFY_CONNECT. */
void enet_write_connect(const EnetConnect *connect, uint8_t datagram[ENET_CONNECT_SIZE]);
bool enet_read_verify(Bytes datagram, uint32_t id, EnetLabel *incoming, EnetLabel *outgoing);

/* A server's half. One label serves both directions. The cookie goes where the time of sending
 * would, and so comes back in the acknowledgement. */
bool enet_read_connect(Bytes datagram, EnetConnect *connect);
void enet_write_verify(Bytes connect, EnetLabel label, uint16_t cookie,
                       uint8_t datagram[ENET_VERIFY_SIZE]);
bool enet_read_cookie(Bytes datagram, uint16_t *cookie);

/* A client whose acknowledgement was lost goes on to its first commands. A probe is a ping that
 * gets the same acknowledgement again. */
bool enet_is_first_command(Bytes datagram);
void enet_write_probe(EnetLabel label, uint16_t cookie, uint8_t datagram[ENET_PROBE_SIZE]);
