/* A player is an Ed25519 key pair, which the client keeps and proves when it joins. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    IDENTITY_SEED_SIZE = 32,
    PUBLIC_KEY_SIZE = 32,
    NONCE_SIZE = 32,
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

Identity identity_generate(void);

Proof identity_prove(const Identity *identity, const uint8_t nonce[NONCE_SIZE]);
bool proof_holds(const Proof *proof, const uint8_t nonce[NONCE_SIZE]);

/* Comes before any other use of libsodium. It does nothing after the first call. */
void start_sodium(void);

/* From the system's generator: for what must not be guessed, never for the game. */
void unguessable_bytes(void *bytes, size_t size);
