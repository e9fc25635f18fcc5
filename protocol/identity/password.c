#include "protocol/identity/password.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(PASSWORD_SALT_SIZE == crypto_pwhash_argon2id_SALTBYTES, "an Argon2id salt");
_Static_assert(PASSWORD_PROOF_SIZE == crypto_auth_hmacsha256_BYTES, "an HMAC-SHA-256 tag");

/* Part of the protocol. Modest, because a crowd of bots pays it once each. */
enum {
    ARGON2_PASSES = 2,
    ARGON2_MEMORY = 4 * 1024 * 1024, /* bytes */
};

PasswordKey password_stretch(const char *password, const uint8_t salt[PASSWORD_SALT_SIZE])
{
    PasswordKey key;
    if (sodium_init() < 0 ||
        crypto_pwhash(key.bytes, sizeof key.bytes, password, strlen(password), salt, ARGON2_PASSES,
                      ARGON2_MEMORY, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        abort(); /* out of memory */
    }
    return key;
}

void password_prove(const PasswordKey *key, const ChannelBinding *binding,
                    const uint8_t public_key[PUBLIC_KEY_SIZE], uint8_t proof[PASSWORD_PROOF_SIZE])
{
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key->bytes, sizeof key->bytes);
    crypto_auth_hmacsha256_update(&state, binding->nonce, NONCE_SIZE);
    crypto_auth_hmacsha256_update(&state, binding->handshake_hash,
                                  channel_binding_hash_size(binding));
    crypto_auth_hmacsha256_update(&state, public_key, PUBLIC_KEY_SIZE);
    crypto_auth_hmacsha256_final(&state, proof);
}

bool password_proof_holds(const PasswordKey *key, const ChannelBinding *binding,
                          const uint8_t public_key[PUBLIC_KEY_SIZE],
                          const uint8_t proof[PASSWORD_PROOF_SIZE])
{
    uint8_t expected[PASSWORD_PROOF_SIZE];
    password_prove(key, binding, public_key, expected);
    return sodium_memcmp(expected, proof, sizeof expected) == 0;
}
