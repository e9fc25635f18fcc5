/* The world as the network code sees it: datagrams in and out, a clock, and random numbers.
 *
 * A socket is a real one (udp_socket.h), a simulated one (memory_network.h), or a layer that wraps
 * another, keeps some datagrams for itself, and may offer paths of its own, as a relay does. */
#pragma once

#include "protocol/datagram/address.h"
#include "protocol/wire/bytes.h"
#include "shared/math/random.h"

enum {
    MAX_DATAGRAM_SIZE = 1200, /* bytes of UDP payload: the most that we send */
    MAX_RECEIVED_SIZE = 4096, /* and the most that we read, which is ENet's limit */
    MAX_WRAPPING_SIZE = 10,   /* what transports leave free for a wrapping layer's header */

    /* Begins each datagram of ours, and then comes a DatagramKind. In an ENet header it would mean
     * "compressed", which no version of the game has sent. */
    DATAGRAM_MARK = 0x7F,
};

typedef enum {
    DATAGRAM_INITIATION = 1,
    DATAGRAM_COOKIE,
    DATAGRAM_RESPONSE,
    DATAGRAM_SEALED,
    DATAGRAM_FIRST_FREE_KIND = 16, /* this and those above are for wrapping layers */
} DatagramKind;

/* How a peer is reached. To answer a datagram, send by the path that it came by. */
typedef struct {
    Address remote;
    uint32_t circuit;         /* 0 for a direct path; else a wrapping layer's name for its own */
    uint8_t local[HOST_SIZE]; /* our address that was called; zeroed for the system's choice */
} NetPath;

typedef struct {
    NetPath path;
    Bytes bytes;
} Datagram;

typedef struct Socket Socket;

struct Socket {
    Address address; /* where it is bound */

    /* Neither waits. A datagram that cannot be sent is lost, as it might be on its way. The bytes
     * of one that is received last until the next; false if there is none. */
    void (*send)(Socket *socket, const NetPath *path, Bytes bytes);
    bool (*receive)(Socket *socket, Datagram *datagram);
    void (*destroy)(Socket *socket);

    /* A simulation's, so that it repeats. NULL for the system's. */
    const double *clock_s;
    Random *random;
};

/* Seconds on a monotonic clock. */
double socket_now(const Socket *socket);

/* Fit for keys, outside a simulation. */
void socket_random_bytes(Socket *socket, void *bytes, size_t size);

/* The local address is no part of a path's identity. */
static inline bool net_path_equal(const NetPath *a, const NetPath *b)
{
    return a->circuit == b->circuit && address_equal(a->remote, b->remote);
}

enum {
    PATH_KEY_SIZE = HOST_SIZE + 10
};

/* Bytes that are the same for equal paths, to hash. */
void net_path_key(const NetPath *path, uint8_t key[PATH_KEY_SIZE]);

/* Of the IP and UDP headers. */
static inline size_t net_path_header_size(const NetPath *path)
{
    return address_is_ipv4(path->remote) ? 28 : 48;
}

static inline bool datagram_is(Bytes bytes, DatagramKind kind)
{
    return bytes.size >= 2 && bytes.data[0] == DATAGRAM_MARK && bytes.data[1] == kind;
}
