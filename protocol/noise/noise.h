/* The handshake Noise_NX_25519_ChaChaPoly_SHA256, of revision 34 of the Noise Protocol Framework,
 * with empty payloads. The responder proves a static key; the initiator stays anonymous.
 *
 *     -> e
 *     <- e, ee, s, es
 */
#pragma once

#include "protocol/noise/cipher.h"

#define NOISE_PROLOGUE "dogfight"

enum {
    NOISE_HASH_SIZE = 32,
    NOISE_RESPONSE_SIZE = 2 * NOISE_KEY_SIZE + 2 * NOISE_TAG_SIZE,
};

/* X25519. The first message is just the public half of the initiator's ephemeral pair. */
typedef struct {
    uint8_t secret[NOISE_KEY_SIZE];
    uint8_t public_key[NOISE_KEY_SIZE];
} KeyPair;

/* What a finished handshake leaves. */
typedef struct {
    Cipher cipher;
    uint8_t hash[NOISE_HASH_SIZE]; /* the same at both ends, and in no other handshake */
} NoiseSession;

/* From any random bytes. */
KeyPair key_pair_from_secret(const uint8_t secret[NOISE_KEY_SIZE]);

/* Writes the second message. False if the first is a key that X25519 refuses. */
bool noise_respond(const KeyPair *fixed, const KeyPair *ephemeral,
                   const uint8_t first[NOISE_KEY_SIZE], uint8_t response[NOISE_RESPONSE_SIZE],
                   NoiseSession *session);

/* Reads the second message, and learns the responder's static key. False if it is not authentic. */
bool noise_finish(const KeyPair *ephemeral, const uint8_t response[NOISE_RESPONSE_SIZE],
                  uint8_t responder[NOISE_KEY_SIZE], NoiseSession *session);
