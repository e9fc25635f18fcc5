/* The datagrams of an encrypted connection's handshake, as docs/protocol.md lays them out. */
#pragma once

#include <string.h>

#include "protocol/noise/noise.h"
#include "protocol/transport/cookie.h"

enum {
    ECHO_SIZE = 8 /* of the client's ephemeral key: a reply that lacks it is no reply to us */
};

typedef struct {
    uint8_t mark, kind;
    uint8_t ephemeral[NOISE_KEY_SIZE];
    Cookie cookie; /* zeroed at first */
} InitiationDatagram;

typedef struct {
    uint8_t mark, kind;
    uint8_t echo[ECHO_SIZE];
    Cookie cookie;
} CookieDatagram;

typedef struct {
    uint8_t mark, kind;
    uint8_t echo[ECHO_SIZE];
    uint8_t response[NOISE_RESPONSE_SIZE];
} ResponseDatagram;

_Static_assert(sizeof(InitiationDatagram) == 50 && sizeof(CookieDatagram) == 26 &&
                   sizeof(ResponseDatagram) == 106,
               "they have no padding");

#define BYTES_OF(object) ((Bytes){(const uint8_t *)&(object), sizeof(object)})

/* Copies a datagram that has just that kind and size. */
static inline bool handshake_read(Bytes bytes, DatagramKind kind, void *datagram, size_t size)
{
    if (!datagram_is(bytes, kind) || bytes.size != size) {
        return false;
    }
    memcpy(datagram, bytes.data, size);
    return true;
}
