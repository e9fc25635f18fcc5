/* From a new connection to a place on the roster: the challenge, the proofs, and the limits on
 * trying. */
#pragma once

#include "server/core/roster.h"

enum {
    ORIGIN_BUCKETS = 256
};

typedef struct {
    PlayerRoster *roster;
    bool closed; /* for good: the server is stopping */
    bool requires_encryption;
    RateLimit attempts[ORIGIN_BUCKETS];
    RateLimit proofs;
    RateLimit plain_refusals_logged;
    RateLimit floods_logged;
    Traffic watched; /* at the last look for a flood */

    bool locked;
    uint8_t salt[PASSWORD_SALT_SIZE];
    PasswordKey password;
    RateLimit guesses[ORIGIN_BUCKETS];
} Admission;

void admission_init(Admission *admission, PlayerRoster *roster);

/* NULL or empty for none. */
void admission_set_password(Admission *admission, const char *password);

/* The steps, in order. Each may close the connection. A hello becomes the
 * connection's claim, which is reviewed each tick until it has joined. */
void admission_challenge(Admission *admission, Connection *connection);
void admission_hear_hello(Admission *admission, Connection *connection, const Hello *hello);
void admission_review_claim(Admission *admission, Connection *connection);

/* Each tick. The transport withstands a flood of handshakes by itself; this tells the operator. */
void admission_watch_for_floods(Admission *admission);
