#include "protocol/identity/identity.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(IDENTITY_SEED_SIZE == crypto_sign_SEEDBYTES, "an Ed25519 seed");
_Static_assert(PUBLIC_KEY_SIZE == crypto_sign_PUBLICKEYBYTES, "an Ed25519 key");
_Static_assert(SIGNATURE_SIZE == crypto_sign_BYTES, "an Ed25519 signature");

/* The purpose is signed with the nonce, so that a server cannot get anything else signed. */
#define PURPOSE "dogfight join"
#define COULD_ENCRYPT "ENCRYPTS"

typedef struct {
    uint8_t bytes[sizeof PURPOSE - 1 + NONCE_SIZE + HANDSHAKE_HASH_SIZE];
    size_t size;
} Statement;

static Statement statement_for(const ChannelBinding *binding)
{
    Statement statement = {PURPOSE,
                           sizeof PURPOSE - 1 + NONCE_SIZE + channel_binding_hash_size(binding)};
    uint8_t *nonce = statement.bytes + sizeof PURPOSE - 1;
    memcpy(nonce, binding->nonce, NONCE_SIZE);
    memcpy(nonce + NONCE_SIZE, binding->handshake_hash, HANDSHAKE_HASH_SIZE);
    return statement;
}

ChannelBinding channel_binding_create(const uint8_t *handshake_hash, size_t size)
{
    ChannelBinding binding = {.encrypted = size > 0};
    assert(size == channel_binding_hash_size(&binding));
    if (binding.encrypted) {
        memcpy(binding.handshake_hash, handshake_hash, size);
    }
    return binding;
}

void channel_binding_choose_nonce(ChannelBinding *binding)
{
    unguessable_bytes(binding->nonce, NONCE_SIZE);
    if (!binding->encrypted) {
        memcpy(binding->nonce, COULD_ENCRYPT, sizeof COULD_ENCRYPT - 1);
    }
}

bool channel_binding_is_downgraded(const ChannelBinding *binding)
{
    return !binding->encrypted &&
           memcmp(binding->nonce, COULD_ENCRYPT, sizeof COULD_ENCRYPT - 1) == 0;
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

void identity_public_key(const Identity *identity, uint8_t public_key[PUBLIC_KEY_SIZE])
{
    start_sodium();
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(public_key, secret_key, identity->seed);
    sodium_memzero(secret_key, sizeof secret_key);
}

Proof identity_prove(const Identity *identity, const ChannelBinding *binding)
{
    start_sodium();
    const Statement statement = statement_for(binding);
    Proof proof;
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(proof.public_key, secret_key, identity->seed);
    crypto_sign_detached(proof.signature, NULL, statement.bytes, statement.size, secret_key);
    sodium_memzero(secret_key, sizeof secret_key);
    return proof;
}

bool proof_holds(const Proof *proof, const ChannelBinding *binding)
{
    start_sodium();
    const Statement statement = statement_for(binding);
    return crypto_sign_verify_detached(proof->signature, statement.bytes, statement.size,
                                       proof->public_key) == 0;
}
