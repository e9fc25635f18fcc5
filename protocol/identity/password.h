/* Proves knowledge of a server's password without sending it. */
#pragma once

#include "protocol/identity/identity.h"

enum {
    PASSWORD_SALT_SIZE = 16,
    PASSWORD_PROOF_SIZE = 32,
};

typedef struct {
    uint8_t bytes[32];
} PasswordKey;

/* Takes a few milliseconds on purpose, to slow guesses against an overheard proof. */
PasswordKey password_stretch(const char *password, const uint8_t salt[PASSWORD_SALT_SIZE]);

/* A proof serves one connection and one player's key. */
void password_prove(const PasswordKey *key, const ChannelBinding *binding,
                    const uint8_t public_key[PUBLIC_KEY_SIZE], uint8_t proof[PASSWORD_PROOF_SIZE]);
bool password_proof_holds(const PasswordKey *key, const ChannelBinding *binding,
                          const uint8_t public_key[PUBLIC_KEY_SIZE],
                          const uint8_t proof[PASSWORD_PROOF_SIZE]);
