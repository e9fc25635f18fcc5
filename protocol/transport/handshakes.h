/* A server's Noise handshakes, from a proved address's initiation until its first sealed datagram.
 * They take no peer's slot. Each costs 0.15 ms, so they queue, and a few are answered each tick. */
#pragma once

#include "protocol/datagram/path_index.h"
#include "protocol/transport/handshake_wire.h"
#include "protocol/transport/outbox.h"

enum {
    ORIGIN_SHARES = 256
};

typedef struct {
    uint8_t ephemeral[NOISE_KEY_SIZE]; /* the client's */
    bool answered;
    ResponseDatagram reply;
    NoiseSession session;
} Handshake;

/* A ring, in which the newest takes the place of the oldest. */
typedef struct {
    KeyPair key;
    Handshake *ring;
    PathIndex paths;
    uint64_t queued, served;         /* so far */
    uint32_t waiting[ORIGIN_SHARES]; /* by a hash of the origin */
} Handshakes;

Handshakes handshakes_create(const KeyPair *key, Socket *socket);
void handshakes_free(Handshakes *handshakes);

/* Queues it, or repeats its answer. False if there is no room. */
bool handshakes_begin(Handshakes *handshakes, const NetPath *path,
                      const uint8_t ephemeral[NOISE_KEY_SIZE], Outbox *outbox);

void handshakes_answer_some(Handshakes *handshakes, Outbox *outbox);

/* The slot of the handshake whose keys open the datagram, or NO_SLOT. */
uint32_t handshakes_find_confirmed(const Handshakes *handshakes, const Datagram *datagram);
void handshakes_forget(Handshakes *handshakes, uint32_t slot);
