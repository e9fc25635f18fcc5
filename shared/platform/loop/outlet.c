#include "shared/platform/loop/outlet.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "shared/base/memory.h"

enum {
    MAX_WAITING_BYTES = 2 << 20,
    FULL_PAUSE_MS = 5,
    LAST_WAIT_NS = 500000000,
};

typedef LIST_OF(char) OutletText;

struct Outlet {
    int descriptor;
    uv_thread_t thread;
    uv_mutex_t lock; /* over what follows */
    uv_cond_t changed;
    OutletText waiting;
    bool closing, closed;
};

/* Not through stdio, whose flush at exit would wait for the same reader. */
static void write_all(int descriptor, const OutletText *text)
{
    for (size_t done = 0; done < text->count;) {
        const ssize_t count = write(descriptor, text->items + done, text->count - (uint32_t)done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno == EAGAIN) { /* whoever shares it has made it non-blocking */
            uv_sleep(FULL_PAUSE_MS);
        } else if (errno != EINTR) {
            return;
        }
    }
}

static void run(void *context)
{
    Outlet *outlet = context;
    uv_mutex_lock(&outlet->lock);
    while (!outlet->closing || outlet->waiting.count > 0) {
        if (outlet->waiting.count == 0) {
            uv_cond_wait(&outlet->changed, &outlet->lock);
            continue;
        }
        const OutletText text = outlet->waiting;
        outlet->waiting = (OutletText){0};
        uv_mutex_unlock(&outlet->lock);
        write_all(outlet->descriptor, &text);
        free(text.items);
        uv_mutex_lock(&outlet->lock);
    }
    outlet->closed = true;
    uv_cond_broadcast(&outlet->changed);
    uv_mutex_unlock(&outlet->lock);
}

Outlet *outlet_create(int descriptor)
{
    Outlet *outlet = memory_allocate(1, sizeof *outlet);
    outlet->descriptor = descriptor;
    if (uv_mutex_init(&outlet->lock) != 0 || uv_cond_init(&outlet->changed) != 0 ||
        uv_thread_create(&outlet->thread, run, outlet) != 0) {
        abort();
    }
    return outlet;
}

void outlet_destroy(Outlet *outlet)
{
    uv_mutex_lock(&outlet->lock);
    outlet->closing = true;
    uv_cond_broadcast(&outlet->changed);
    while (!outlet->closed &&
           uv_cond_timedwait(&outlet->changed, &outlet->lock, LAST_WAIT_NS) == 0) {
    }
    const bool closed = outlet->closed;
    uv_mutex_unlock(&outlet->lock);
    if (closed) { /* or the thread is stuck in a write, and ends with the process */
        uv_thread_join(&outlet->thread);
        uv_cond_destroy(&outlet->changed);
        uv_mutex_destroy(&outlet->lock);
        free(outlet->waiting.items);
        free(outlet);
    }
}

bool outlet_put(Outlet *outlet, const char *text)
{
    const uint32_t length = (uint32_t)strlen(text);
    uv_mutex_lock(&outlet->lock);
    OutletText *waiting = &outlet->waiting;
    const bool has_room = waiting->count < MAX_WAITING_BYTES;
    if (has_room) {
        LIST_RESERVE(*waiting, waiting->count + length + 1);
        memcpy(waiting->items + waiting->count, text, length + 1);
        waiting->count += length;
        uv_cond_broadcast(&outlet->changed);
    }
    uv_mutex_unlock(&outlet->lock);
    return has_room;
}
