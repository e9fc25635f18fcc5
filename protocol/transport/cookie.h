/* Proves that a sender receives at its address, and keeps no state to do so: a cookie is a keyed
 * hash of the path and the time, which only one who was sent it can bring back. */
#pragma once

#include "protocol/datagram/socket.h"

enum {
    COOKIE_SIZE = 16
};

typedef struct {
    uint8_t bytes[COOKIE_SIZE];
} Cookie;

/* Random. */
typedef struct {
    uint8_t bytes[32];
} CookieKey;

/* It serves one subject, and lasts 10 to 20 s. */
Cookie cookie_make(const CookieKey *key, const NetPath *path, Bytes subject, double now_s);

/* `shown` is the cookie, or as much of its start as there was room for. */
bool cookie_holds(const CookieKey *key, const NetPath *path, Bytes subject, double now_s,
                  Bytes shown);
