#include "protocol/datagram/lookup.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"

struct Lookup {
    atomic_int owners; /* the caller and the thread; the last to let go frees it */
    Resolver *resolver;
    _Atomic LookupState state; /* until it is set, the next two are the thread's */
    AddressList addresses;
    Error error;
    char text[];
};

static void *resolve(void *context)
{
    Lookup *lookup = context;
    const bool found = lookup->resolver(lookup->text, &lookup->addresses, &lookup->error);
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_release(lookup);
    return NULL;
}

Lookup *lookup_start(Resolver *resolver, const char *text, int wait_ms)
{
    const size_t size = strlen(text) + 1;
    Lookup *lookup = memory_allocate(1, sizeof *lookup + size);
    lookup->owners = 2;
    lookup->resolver = resolver;
    memcpy(lookup->text, text, size);

    /* Not libuv's threads, which must be joined, nor its pool, which an exit waits for. */
    pthread_t thread;
    if (pthread_create(&thread, NULL, resolve, lookup) != 0) {
        abort();
    }
    pthread_detach(thread);
    for (int waited_ms = 0; waited_ms < wait_ms && lookup->state == LOOKUP_PENDING; waited_ms++) {
        uv_sleep(1);
    }
    return lookup;
}

LookupState lookup_poll(Lookup *lookup, AddressList *addresses, Error *error)
{
    const LookupState state = lookup->state;
    if (state == LOOKUP_FOUND) {
        *addresses = lookup->addresses;
    } else if (state == LOOKUP_FAILED) {
        *error = lookup->error;
    }
    return state;
}

void lookup_release(Lookup *lookup)
{
    if (lookup != NULL && atomic_fetch_sub(&lookup->owners, 1) == 1) {
        free(lookup);
    }
}
