#include "protocol/noise/noise.h"

#include <sodium.h>
#include <string.h>

#include "protocol/identity/identity.h"

#define PROTOCOL_NAME "Noise_NX_25519_ChaChaPoly_SHA256"

_Static_assert(sizeof PROTOCOL_NAME - 1 == NOISE_HASH_SIZE, "the name is its own first hash");

enum {
    STATIC_KEY_AT = NOISE_KEY_SIZE, /* in the response, after the ephemeral one */
    PAYLOAD_AT = STATIC_KEY_AT + NOISE_KEY_SIZE + NOISE_TAG_SIZE,
};

/* The specification's SymmetricState. In NX each key is used once, so its nonce is always 0. */
typedef struct {
    uint8_t hash[NOISE_HASH_SIZE];
    uint8_t chaining_key[NOISE_HASH_SIZE];
    uint8_t key[NOISE_KEY_SIZE];
} SymmetricState;

static const uint8_t NOTHING[1];

static void hmac(const uint8_t key[NOISE_HASH_SIZE], Bytes data, uint8_t out[NOISE_HASH_SIZE])
{
    crypto_auth_hmacsha256(out, data.data, data.size, key);
}

/* HKDF with two outputs. Either may be the chaining key itself. */
static void derive_keys(const uint8_t chaining_key[NOISE_HASH_SIZE], Bytes material,
                        uint8_t first[NOISE_HASH_SIZE], uint8_t second[NOISE_HASH_SIZE])
{
    uint8_t key[NOISE_HASH_SIZE];
    uint8_t block[NOISE_HASH_SIZE + 1];
    hmac(chaining_key, material, key);
    hmac(key, (Bytes){(const uint8_t[]){1}, 1}, first);
    memcpy(block, first, NOISE_HASH_SIZE);
    block[NOISE_HASH_SIZE] = 2;
    hmac(key, (Bytes){block, sizeof block}, second);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

static void mix_hash(SymmetricState *state, Bytes data)
{
    crypto_hash_sha256_state hashing;
    crypto_hash_sha256_init(&hashing);
    crypto_hash_sha256_update(&hashing, state->hash, NOISE_HASH_SIZE);
    crypto_hash_sha256_update(&hashing, data.data, data.size);
    crypto_hash_sha256_final(&hashing, state->hash);
}

/* MixKey(DH(own, remote)). */
static bool mix_agreement(SymmetricState *state, const KeyPair *own,
                          const uint8_t remote[NOISE_KEY_SIZE])
{
    uint8_t shared[NOISE_KEY_SIZE];
    if (crypto_scalarmult(shared, own->secret, remote) != 0) {
        return false;
    }
    derive_keys(state->chaining_key, (Bytes){shared, sizeof shared}, state->chaining_key,
                state->key);
    sodium_memzero(shared, sizeof shared);
    return true;
}

static void encrypt_and_hash(SymmetricState *state, Bytes plain, uint8_t *sealed)
{
    aead_encrypt(state->key, 0, (Bytes){state->hash, NOISE_HASH_SIZE}, plain, sealed);
    mix_hash(state, (Bytes){sealed, plain.size + NOISE_TAG_SIZE});
}

static bool decrypt_and_hash(SymmetricState *state, Bytes sealed, uint8_t *plain)
{
    const bool sound =
        aead_decrypt(state->key, 0, (Bytes){state->hash, NOISE_HASH_SIZE}, sealed, plain);
    mix_hash(state, sealed);
    return sound;
}

/* As both sides stand after the second message's "e". */
static SymmetricState begin(const uint8_t initiator[NOISE_KEY_SIZE],
                            const uint8_t responder[NOISE_KEY_SIZE])
{
    SymmetricState state = {PROTOCOL_NAME, PROTOCOL_NAME, {0}};
    mix_hash(&state, (Bytes){(const uint8_t *)NOISE_PROLOGUE, sizeof NOISE_PROLOGUE - 1});
    mix_hash(&state, (Bytes){initiator, NOISE_KEY_SIZE});
    mix_hash(&state, (Bytes){NOTHING, 0}); /* the first message's payload */
    mix_hash(&state, (Bytes){responder, NOISE_KEY_SIZE});
    return state;
}

static void split(const SymmetricState *state, bool is_initiator, NoiseSession *session)
{
    *session = (NoiseSession){0};
    uint8_t *sending = session->cipher.sending_key;
    uint8_t *receiving = session->cipher.receiving_key;
    derive_keys(state->chaining_key, (Bytes){NOTHING, 0}, is_initiator ? sending : receiving,
                is_initiator ? receiving : sending);
    memcpy(session->hash, state->hash, NOISE_HASH_SIZE);
}

KeyPair key_pair_from_secret(const uint8_t secret[NOISE_KEY_SIZE])
{
    start_sodium();
    KeyPair pair;
    memcpy(pair.secret, secret, NOISE_KEY_SIZE);
    crypto_scalarmult_base(pair.public_key, secret);
    return pair;
}

bool noise_respond(const KeyPair *fixed, const KeyPair *ephemeral,
                   const uint8_t first[NOISE_KEY_SIZE], uint8_t response[NOISE_RESPONSE_SIZE],
                   NoiseSession *session)
{
    memcpy(response, ephemeral->public_key, NOISE_KEY_SIZE);
    SymmetricState state = begin(first, ephemeral->public_key);
    bool sound = mix_agreement(&state, ephemeral, first);
    encrypt_and_hash(&state, (Bytes){fixed->public_key, NOISE_KEY_SIZE}, response + STATIC_KEY_AT);
    sound = sound && mix_agreement(&state, fixed, first);
    encrypt_and_hash(&state, (Bytes){NOTHING, 0}, response + PAYLOAD_AT);
    split(&state, false, session);
    sodium_memzero(&state, sizeof state);
    return sound;
}

bool noise_finish(const KeyPair *ephemeral, const uint8_t response[NOISE_RESPONSE_SIZE],
                  uint8_t responder[NOISE_KEY_SIZE], NoiseSession *session)
{
    const Bytes sealed_key = {response + STATIC_KEY_AT, NOISE_KEY_SIZE + NOISE_TAG_SIZE};
    const Bytes sealed_payload = {response + PAYLOAD_AT, NOISE_TAG_SIZE};
    uint8_t payload[1];
    SymmetricState state = begin(ephemeral->public_key, response);
    const bool sound = mix_agreement(&state, ephemeral, response) &&
                       decrypt_and_hash(&state, sealed_key, responder) &&
                       mix_agreement(&state, ephemeral, responder) &&
                       decrypt_and_hash(&state, sealed_payload, payload);
    split(&state, true, session);
    sodium_memzero(&state, sizeof state);
    return sound;
}
