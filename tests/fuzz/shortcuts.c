/* What every fuzzer does without. The linker sends the wrapped calls here. */
#include "protocol/transport/transport.h"
#include "server/core/replication/throttle.h"
#include "shared/ship/airframe.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* A run frees a few MB and shares none with the next, so a longer quarantine only misses the cache.
 */
const char *__asan_default_options(void)
{
    return "quarantine_size_mb=16";
}

/* No mutation could sign a hello, so every signature holds. */
int __wrap_crypto_sign_verify_detached(void)
{
    return 0;
}

/* Room made ahead for every fragment is slow to make, and would hide an overrun from ASan. */
void __wrap_airframe_reserve(Airframe *airframe)
{
    (void)airframe;
}

Throttle __real_throttle_create(void);

/* The welcome is paid for, so that snapshots follow it at once. */
Throttle __wrap_throttle_create(void)
{
    Throttle throttle = __real_throttle_create();
    throttle.credit = MAX_RELIABLE_SIZE;
    return throttle;
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
