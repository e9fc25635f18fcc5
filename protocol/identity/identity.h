/* A player is an Ed25519 key pair, which the client keeps and proves when it joins. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    IDENTITY_SEED_SIZE = 32,
    PUBLIC_KEY_SIZE = 32,
    NONCE_SIZE = 32,
    HANDSHAKE_HASH_SIZE = 32,
    SIGNATURE_SIZE = 64,
};

/* The secret from which the key pair follows. */
typedef struct {
    uint8_t seed[IDENTITY_SEED_SIZE];
} Identity;

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE];
    uint8_t signature[SIGNATURE_SIZE];
} Proof;

/* What ties a player's proofs to one connection. A server that passed on another's nonce could not
 * pass on the hash, which both ends work out for themselves. */
typedef struct {
    uint8_t nonce[NONCE_SIZE];
    bool encrypted; /* else there is no hash */
    uint8_t handshake_hash[HANDSHAKE_HASH_SIZE];
} ChannelBinding;

/* The size is 0 for a plain connection. The nonce is left zeroed. */
ChannelBinding channel_binding_create(const uint8_t *handshake_hash, size_t size);

/* A server's part. On a plain connection the nonce begins with a mark, as in TLS 1.3, which says
 * that the server could have encrypted. Whoever removes it spoils the proofs. */
void channel_binding_choose_nonce(ChannelBinding *binding);
bool channel_binding_is_downgraded(const ChannelBinding *binding);

static inline size_t channel_binding_hash_size(const ChannelBinding *binding)
{
    return binding->encrypted ? HANDSHAKE_HASH_SIZE : 0;
}

Identity identity_generate(void);
void identity_public_key(const Identity *identity, uint8_t public_key[PUBLIC_KEY_SIZE]);

Proof identity_prove(const Identity *identity, const ChannelBinding *binding);
bool proof_holds(const Proof *proof, const ChannelBinding *binding);

/* Comes before any other use of libsodium. It does nothing after the first call. */
void start_sodium(void);

/* From the system's generator: for what must not be guessed, never for the game. */
void unguessable_bytes(void *bytes, size_t size);
