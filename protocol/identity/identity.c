#include "protocol/identity/identity.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(IDENTITY_SEED_SIZE == crypto_sign_SEEDBYTES, "an Ed25519 seed");
_Static_assert(PUBLIC_KEY_SIZE == crypto_sign_PUBLICKEYBYTES, "an Ed25519 key");
_Static_assert(SIGNATURE_SIZE == crypto_sign_BYTES, "an Ed25519 signature");

/* The purpose is signed with the nonce, so that a server cannot get anything else signed. */
#define PURPOSE "dogfight join"

typedef struct {
    uint8_t bytes[sizeof PURPOSE - 1 + NONCE_SIZE];
} Statement;

static Statement statement_for(const uint8_t nonce[NONCE_SIZE])
{
    Statement statement = {PURPOSE};
    memcpy(statement.bytes + sizeof PURPOSE - 1, nonce, NONCE_SIZE);
    return statement;
}

void start_sodium(void)
{
    if (sodium_init() < 0) {
        abort();
    }
}

void unguessable_bytes(void *bytes, size_t size)
{
    start_sodium();
    randombytes_buf(bytes, size);
}

Identity identity_generate(void)
{
    Identity identity;
    unguessable_bytes(identity.seed, sizeof identity.seed);
    return identity;
}

Proof identity_prove(const Identity *identity, const uint8_t nonce[NONCE_SIZE])
{
    start_sodium();
    const Statement statement = statement_for(nonce);
    Proof proof;
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(proof.public_key, secret_key, identity->seed);
    crypto_sign_detached(proof.signature, NULL, statement.bytes, sizeof statement.bytes,
                         secret_key);
    sodium_memzero(secret_key, sizeof secret_key);
    return proof;
}

bool proof_holds(const Proof *proof, const uint8_t nonce[NONCE_SIZE])
{
    start_sodium();
    const Statement statement = statement_for(nonce);
    return crypto_sign_verify_detached(proof->signature, statement.bytes, sizeof statement.bytes,
                                       proof->public_key) == 0;
}
