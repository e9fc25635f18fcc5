#include "protocol/transport/handshakes.h"

#include <sodium.h>

#include "protocol/transport/endpoint.h"

enum {
    RING_SIZE = 2048,
    MOST_WAITING = RING_SIZE / 2,            /* so that the answered ones outlast a round trip */
    MOST_WAITING_PER_ORIGIN = RING_SIZE / 8, /* so that one flood leaves room for others */
    MOST_PER_PATH = 4,                       /* each is tried on a sealed datagram from there */
    ANSWERS_PER_TICK = 24,
};

Handshakes handshakes_create(const KeyPair *key, Socket *socket)
{
    return (Handshakes){.key = *key,
                        .ring = memory_allocate(RING_SIZE, sizeof(Handshake)),
                        .paths = path_index_create(RING_SIZE, socket)};
}

void handshakes_free(Handshakes *handshakes)
{
    sodium_memzero(&handshakes->key, sizeof handshakes->key);
    free(handshakes->ring);
    path_index_free(&handshakes->paths);
}

void handshakes_forget(Handshakes *handshakes, uint32_t slot)
{
    path_index_clear(&handshakes->paths, slot);
    sodium_memzero(&handshakes->ring[slot], sizeof(Handshake));
}

static uint32_t *share_of(Handshakes *handshakes, const NetPath *path)
{
    return &handshakes->waiting[random_scramble(address_origin(path->remote)) % ORIGIN_SHARES];
}

bool handshakes_begin(Handshakes *handshakes, const NetPath *path,
                      const uint8_t ephemeral[NOISE_KEY_SIZE], Outbox *outbox)
{
    uint32_t on_path = 0;
    uint32_t oldest = NO_SLOT;
    for (uint32_t slot = path_index_first(&handshakes->paths, path); slot != NO_SLOT;
         slot = path_index_next(&handshakes->paths, slot)) {
        const Handshake *known = &handshakes->ring[slot];
        if (memcmp(known->ephemeral, ephemeral, NOISE_KEY_SIZE) == 0) {
            if (known->answered) {
                outbox_put(outbox, path, BYTES_OF(known->reply));
            }
            return true;
        }
        on_path++;
        oldest = slot;
    }
    uint32_t *share = share_of(handshakes, path);
    if (handshakes->queued - handshakes->served >= MOST_WAITING ||
        *share >= MOST_WAITING_PER_ORIGIN) {
        return false;
    }
    if (on_path >= MOST_PER_PATH) {
        handshakes_forget(handshakes, oldest);
    }
    const uint32_t slot = (uint32_t)(handshakes->queued++ % RING_SIZE);
    handshakes_forget(handshakes, slot);
    memcpy(handshakes->ring[slot].ephemeral, ephemeral, NOISE_KEY_SIZE);
    path_index_set(&handshakes->paths, slot, path);
    ++*share;
    return true;
}

static void answer(Handshakes *handshakes, uint32_t slot, Outbox *outbox)
{
    Handshake *handshake = &handshakes->ring[slot];
    uint8_t secret[NOISE_KEY_SIZE];
    socket_random_bytes(outbox->socket, secret, sizeof secret);
    KeyPair own = key_pair_from_secret(secret);
    handshake->reply = (ResponseDatagram){.mark = DATAGRAM_MARK, .kind = DATAGRAM_RESPONSE};
    memcpy(handshake->reply.echo, handshake->ephemeral, ECHO_SIZE);
    handshake->answered = noise_respond(&handshakes->key, &own, handshake->ephemeral,
                                        handshake->reply.response, &handshake->session);
    if (handshake->answered) {
        outbox_put(outbox, &handshakes->paths.slots[slot].path, BYTES_OF(handshake->reply));
    }
    sodium_memzero(secret, sizeof secret);
    sodium_memzero(&own, sizeof own);
}

void handshakes_answer_some(Handshakes *handshakes, Outbox *outbox)
{
    for (int answers = 0; answers < ANSWERS_PER_TICK && handshakes->served < handshakes->queued;) {
        const uint32_t slot = (uint32_t)(handshakes->served++ % RING_SIZE);
        --*share_of(handshakes, &handshakes->paths.slots[slot].path);
        if (handshakes->paths.slots[slot].used) {
            answer(handshakes, slot, outbox);
            answers++;
        }
    }
}

uint32_t handshakes_find_confirmed(const Handshakes *handshakes, const Datagram *datagram)
{
    uint32_t slot = path_index_first(&handshakes->paths, &datagram->path);
    for (; slot != NO_SLOT; slot = path_index_next(&handshakes->paths, slot)) {
        uint8_t plain[MAX_RECEIVED_SIZE];
        Cipher trial = handshakes->ring[slot].session.cipher;
        if (handshakes->ring[slot].answered &&
            datagram_unseal(datagram->bytes, &trial, plain).size > 0) {
            break;
        }
    }
    return slot;
}
