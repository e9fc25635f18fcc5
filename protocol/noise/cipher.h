/* Noise's transport messages over a link that loses and reorders them. As its section 11.4 advises,
 * each carries its nonce, and the receiver remembers which it has seen. */
#pragma once

#include <stdbool.h>

#include "protocol/wire/bytes.h"

enum {
    NOISE_KEY_SIZE = 32,
    NOISE_TAG_SIZE = 16,
    CIPHER_COUNTER_SIZE = 4, /* at 100 datagrams a second it lasts 497 days */
    CIPHER_OVERHEAD = CIPHER_COUNTER_SIZE + NOISE_TAG_SIZE,
    REPLAY_WINDOW = 1024, /* a message that so many have overtaken is dropped */
};

typedef struct {
    uint8_t sending_key[NOISE_KEY_SIZE];
    uint8_t receiving_key[NOISE_KEY_SIZE];
    uint64_t sent;                   /* so far, and so the next counter */
    uint64_t horizon;                /* one more than the highest counter received */
    uint8_t seen[REPLAY_WINDOW / 8]; /* a ring of bits, for the counters below the horizon */
} Cipher;

/* Writes CIPHER_OVERHEAD more bytes than it is given. False once the counter has run out. */
bool cipher_seal(Cipher *cipher, Bytes plain, uint8_t *sealed);

/* Writes CIPHER_OVERHEAD fewer. False, with the cipher unchanged, if the message is altered, cut,
 * too old, or has been opened before. */
bool cipher_open(Cipher *cipher, Bytes sealed, uint8_t *plain);

/* The specification's ENCRYPT and DECRYPT. */
void aead_encrypt(const uint8_t key[NOISE_KEY_SIZE], uint64_t nonce, Bytes associated, Bytes plain,
                  uint8_t *sealed);
bool aead_decrypt(const uint8_t key[NOISE_KEY_SIZE], uint64_t nonce, Bytes associated, Bytes sealed,
                  uint8_t *plain);
