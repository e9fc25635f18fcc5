#include "protocol/datagram/send_thread.h"

#include <stdatomic.h>
#include <uv.h>

#include "shared/base/memory.h"

struct SendThread {
    TrySend *try_send;
    Socket *socket;
    uv_thread_t id;
    SendQueue taken; /* the thread's own */

    uv_mutex_t lock; /* over all below; it is never held while sending */
    uv_cond_t woken;
    SendQueue given;
    bool stopping;
    atomic_bool busy;
};

static void run(void *context)
{
    SendThread *thread = context;
    uv_mutex_lock(&thread->lock);
    while (!thread->stopping || (thread->taken.count == 0 && thread->given.count > 0)) {
        if (thread->taken.count == 0) {
            const SendQueue empty = thread->taken;
            thread->taken = thread->given;
            thread->given = empty;
        }
        if (thread->taken.count == 0) {
            thread->busy = false;
            uv_cond_wait(&thread->woken, &thread->lock);
            continue;
        }
        uv_mutex_unlock(&thread->lock);
        send_queue_drain(&thread->taken, thread->try_send, thread->socket);
        if (thread->taken.count > 0) {
            uv_sleep(1); /* for room in the buffer */
        }
        uv_mutex_lock(&thread->lock);
    }
    uv_mutex_unlock(&thread->lock);
}

static void release(SendThread *thread)
{
    uv_cond_destroy(&thread->woken);
    uv_mutex_destroy(&thread->lock);
    send_queue_free(&thread->taken);
    send_queue_free(&thread->given);
    free(thread);
}

SendThread *send_thread_start(TrySend *try_send, Socket *socket, uint32_t capacity)
{
    SendThread *thread = memory_allocate(1, sizeof *thread);
    thread->try_send = try_send;
    thread->socket = socket;
    thread->taken = send_queue_create(capacity);
    thread->given = send_queue_create(capacity);
    if (uv_mutex_init(&thread->lock) != 0 || uv_cond_init(&thread->woken) != 0) {
        abort();
    }
    if (uv_thread_create(&thread->id, run, thread) != 0) {
        release(thread);
        return NULL;
    }
    return thread;
}

void send_thread_stop(SendThread *thread)
{
    uv_mutex_lock(&thread->lock);
    thread->stopping = true;
    uv_cond_signal(&thread->woken);
    uv_mutex_unlock(&thread->lock);
    uv_thread_join(&thread->id);
    release(thread);
}

void send_thread_send(SendThread *thread, const NetPath *path, Bytes bytes)
{
    uv_mutex_lock(&thread->lock);
    send_queue_keep(&thread->given, path, bytes);
    const bool was_busy = atomic_exchange(&thread->busy, true);
    uv_mutex_unlock(&thread->lock);
    if (!was_busy) {
        uv_cond_signal(&thread->woken);
    }
}

bool send_thread_is_busy(const SendThread *thread)
{
    return thread->busy;
}
