#include "protocol/transport/cookie.h"

#include <sodium.h>

#define PERIOD_S 10.0

Cookie cookie_make(const CookieKey *key, const NetPath *path, Bytes subject, double now_s)
{
    uint8_t occasion[PATH_KEY_SIZE + 8];
    net_path_key(path, occasion);
    big_endian_store(occasion + PATH_KEY_SIZE, 8, (uint64_t)(now_s / PERIOD_S + 1));
    Cookie cookie;
    crypto_generichash_state state;
    crypto_generichash_init(&state, key->bytes, sizeof key->bytes, COOKIE_SIZE);
    crypto_generichash_update(&state, occasion, sizeof occasion);
    crypto_generichash_update(&state, subject.data, subject.size);
    crypto_generichash_final(&state, cookie.bytes, COOKIE_SIZE);
    return cookie;
}

bool cookie_holds(const CookieKey *key, const NetPath *path, Bytes subject, double now_s,
                  Bytes shown)
{
    const Cookie present = cookie_make(key, path, subject, now_s);
    const Cookie last = cookie_make(key, path, subject, now_s - PERIOD_S);
    return sodium_memcmp(present.bytes, shown.data, shown.size) == 0 ||
           sodium_memcmp(last.bytes, shown.data, shown.size) == 0;
}
