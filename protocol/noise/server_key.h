/* A server's static key, and the fingerprint by which people and invites name it. */
#pragma once

#include "protocol/noise/noise.h"
#include "shared/base/error.h"

#define SERVER_KEY_FILE "server.key" /* in the data folder */

enum {
    FINGERPRINT_SIZE = 16,
    FINGERPRINT_TEXT_SIZE = 2 * FINGERPRINT_SIZE + 1,
};

/* The first half of the public key's SHA-256. Zeroed is none. */
typedef struct {
    uint8_t bytes[FINGERPRINT_SIZE];
} Fingerprint;

/* Makes the file if there is none. After an error the key is a new one, which will not be kept. */
bool server_key_open(const char *path, KeyPair *key, Error *error);

KeyPair server_key_generate(void);

Fingerprint fingerprint_of(const uint8_t public_key[NOISE_KEY_SIZE]);
bool fingerprint_equal(Fingerprint a, Fingerprint b);

static inline bool fingerprint_is_set(Fingerprint fingerprint)
{
    return !fingerprint_equal(fingerprint, (Fingerprint){0});
}

/* 32 hex digits. In reading, spaces, colons and dashes between bytes are skipped. */
void fingerprint_text(Fingerprint fingerprint, char text[FINGERPRINT_TEXT_SIZE]);
bool fingerprint_parse(const char *text, Fingerprint *fingerprint, Error *error);
