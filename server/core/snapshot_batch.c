#include "server/core/snapshot_batch.h"

#include <assert.h>
#include <string.h>

enum {
    CLIENTS_PER_TASK = 8 /* about 0.1 ms, which is the most that the tick waits for a thread */
};

typedef struct {
    PeerId peer;
    Delivery delivery;
    uint32_t size;
} Envelope;

struct SnapshotThread {
    Transport mailbox; /* first, so that its calls find the rest */
    Transport *transport;
    LIST_OF(Envelope) envelopes;
    LIST_OF(uint8_t) contents;
    MessageCodec *codec; /* NULL until it is first used */
    RecordCache cache;
    char apart[64]; /* from the next thread's cache line */
};

static void post(Transport *mailbox, PeerId peer, Delivery delivery, Bytes message)
{
    SnapshotThread *thread = (SnapshotThread *)mailbox;
    const uint32_t size = (uint32_t)message.size;
    LIST_APPEND(thread->envelopes, (Envelope){peer, delivery, size});
    LIST_RESERVE(thread->contents, thread->contents.count + size);
    memcpy(thread->contents.items + thread->contents.count, message.data, size);
    thread->contents.count += size;
}

static size_t backlog(Transport *mailbox, PeerId peer)
{
    Transport *transport = ((SnapshotThread *)mailbox)->transport;
    return transport->backlog(transport, peer);
}

static void deliver(SnapshotThread *thread)
{
    const uint8_t *bytes = thread->contents.items;
    for (uint32_t i = 0; i < thread->envelopes.count; i++) {
        const Envelope envelope = thread->envelopes.items[i];
        thread->transport->send(thread->transport, envelope.peer, envelope.delivery,
                                (Bytes){bytes, envelope.size});
        bytes += envelope.size;
    }
    thread->envelopes.count = thread->contents.count = 0;
}

static SnapshotThread *thread_at(const SnapshotBatch *batch, uint32_t number)
{
    SnapshotThread *thread = &batch->threads[number];
    const Connections *connections = batch->connections;
    if (thread->codec == NULL) {
        thread->mailbox = (Transport){.send = post, .backlog = backlog};
        thread->transport = connections->transport;
        thread->codec = codec_create();
        thread->cache = record_cache_create(batch->craft_count);
        LIST_RESERVE(thread->envelopes, 2 * connections->capacity);
        LIST_RESERVE(thread->contents, MAX_UNRELIABLE_SIZE * connections->capacity);
    }
    return thread;
}

void snapshot_batch_init(SnapshotBatch *batch, Connections *connections, uint32_t thread_count)
{
    const WorldDef *def = &connections->world->def;
    *batch = (SnapshotBatch){.connections = connections,
                             .pool = thread_pool_create(thread_count),
                             .threads = memory_allocate(thread_count, sizeof(SnapshotThread)),
                             .thread_count = thread_count,
                             .craft_count = def->seat_count + def->fragment_capacity};
    LIST_RESERVE(batch->peers, connections->capacity);
}

void snapshot_batch_free(SnapshotBatch *batch)
{
    assert(batch->state != BATCH_STARTED);
    thread_pool_destroy(batch->pool);
    for (uint32_t i = 0; i < batch->thread_count; i++) {
        SnapshotThread *thread = &batch->threads[i];
        if (thread->codec != NULL) {
            codec_destroy(thread->codec);
        }
        record_cache_free(&thread->cache);
        free(thread->envelopes.items);
        free(thread->contents.items);
    }
    free(batch->threads);
    free(batch->peers.items);
}

static void write_snapshot(const SnapshotBatch *batch, Connection *connection, RecordCache *cache)
{
    replicator_update(connection->replicator, cache,
                      load_allows_snapshot(&batch->load, batch->tick, connection->channel.peer),
                      batch->connections->now_s);
}

static void write_some(void *context, uint32_t task, uint32_t number)
{
    const SnapshotBatch *batch = context;
    const Connections *connections = batch->connections;
    SnapshotThread *thread = thread_at(batch, number);
    for (uint32_t i = task * CLIENTS_PER_TASK;
         i < (task + 1) * CLIENTS_PER_TASK && i < batch->peers.count; i++) {
        Connection *connection = &connections->items[batch->peers.items[i]];
        if (connection->replicator != NULL) { /* unless it has gone while the batch waited */
            connection->channel.transport = &thread->mailbox;
            connection->channel.codec = thread->codec;
            write_snapshot(batch, connection, &thread->cache);
            connection->channel.transport = connections->transport;
            connection->channel.codec = connections->codec;
        }
    }
}

void snapshot_batch_send(SnapshotBatch *batch, const Load *load)
{
    const Connections *connections = batch->connections;
    assert(batch->state == BATCH_IDLE);
    batch->tick = connections->world->tick;
    batch->load = *load;
    batch->peers.count = 0;
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        if (connections->items[peer].replicator != NULL) {
            LIST_APPEND(batch->peers, peer);
        }
    }
    const uint32_t count = batch->peers.count;
    if (batch->thread_count == 1 || count < SHARED_FROM) {
        for (uint32_t i = 0; i < count; i++) {
            write_snapshot(batch, &connections->items[batch->peers.items[i]],
                           snapshot_batch_cache(batch));
        }
        batch->has_sent = true;
        return;
    }
    batch->state = BATCH_WAITING;
    if (count < OVERLAPPED_FROM) {
        snapshot_batch_finish(batch);
    }
}

void snapshot_batch_start_waiting(SnapshotBatch *batch)
{
    if (batch->state == BATCH_WAITING) {
        batch->state = BATCH_STARTED;
        thread_pool_start(batch->pool, write_some, batch,
                          (batch->peers.count + CLIENTS_PER_TASK - 1) / CLIENTS_PER_TASK);
    }
}

void snapshot_batch_finish(SnapshotBatch *batch)
{
    snapshot_batch_start_waiting(batch);
    if (batch->state == BATCH_STARTED) {
        thread_pool_finish(batch->pool);
        batch->has_sent = true;
        for (uint32_t i = 0; i < batch->thread_count; i++) {
            deliver(&batch->threads[i]);
        }
    }
    batch->state = BATCH_IDLE;
}

bool snapshot_batch_wants_flush(SnapshotBatch *batch)
{
    const bool wants = batch->has_sent || batch->peers.count <= CROWD_SIZE;
    batch->has_sent = false;
    return wants;
}

RecordCache *snapshot_batch_cache(SnapshotBatch *batch)
{
    return &thread_at(batch, 0)->cache;
}
