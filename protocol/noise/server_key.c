#include "protocol/noise/server_key.h"

#include <sodium.h>
#include <string.h>

#include "protocol/identity/secret_file.h"

_Static_assert((int)SECRET_SIZE == (int)NOISE_KEY_SIZE, "the file holds an X25519 secret key");

KeyPair server_key_generate(void)
{
    uint8_t secret[NOISE_KEY_SIZE];
    unguessable_bytes(secret, sizeof secret);
    return key_pair_from_secret(secret);
}

bool server_key_open(const char *path, KeyPair *key, Error *error)
{
    uint8_t secret[SECRET_SIZE];
    const bool opened = secret_file_open(path, secret, error);
    *key = opened ? key_pair_from_secret(secret) : server_key_generate();
    return opened;
}

Fingerprint fingerprint_of(const uint8_t public_key[NOISE_KEY_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, public_key, NOISE_KEY_SIZE);
    Fingerprint fingerprint;
    memcpy(fingerprint.bytes, hash, FINGERPRINT_SIZE);
    return fingerprint;
}

bool fingerprint_equal(Fingerprint a, Fingerprint b)
{
    return memcmp(a.bytes, b.bytes, FINGERPRINT_SIZE) == 0;
}

void fingerprint_text(Fingerprint fingerprint, char text[FINGERPRINT_TEXT_SIZE])
{
    sodium_bin2hex(text, FINGERPRINT_TEXT_SIZE, fingerprint.bytes, FINGERPRINT_SIZE);
}

bool fingerprint_parse(const char *text, Fingerprint *fingerprint, Error *error)
{
    size_t size = 0;
    return (sodium_hex2bin(fingerprint->bytes, FINGERPRINT_SIZE, text, strlen(text), " \t\r\n:-",
                           &size, NULL) == 0 &&
            size == FINGERPRINT_SIZE && fingerprint_is_set(*fingerprint)) ||
           error_set(error, "expected a fingerprint of 32 hex digits, not '%s'", text);
}
