/* Writes every client's snapshot of one tick, on as many threads as their number is worth.
 *
 *     few clients     the tick's thread writes them all
 *     more            every thread writes some, at once
 *     a crowd         the other threads write them during the next step, so they go a tick later
 *
 * A thread changes only the replicators and channels of the clients that it has taken. What it
 * sends waits in its mailbox for the tick's thread, which alone uses the transport. */
#pragma once

#include "server/core/connections.h"
#include "server/core/load.h"
#include "shared/platform/loop/thread_pool.h"

enum {
    /* Clients. */
    SHARED_FROM = 96,
    OVERLAPPED_FROM = 384,
};

typedef struct SnapshotThread SnapshotThread;

typedef enum {
    BATCH_IDLE,
    BATCH_WAITING, /* for the next step */
    BATCH_STARTED,
} BatchState;

typedef struct {
    Connections *connections;
    ThreadPool *pool;
    SnapshotThread *threads;
    uint32_t thread_count;
    uint32_t craft_count;

    BatchState state;
    bool has_sent; /* since the last flush */
    LIST_OF(PeerId) peers;
    uint64_t tick;
    Load load;
} SnapshotBatch;

void snapshot_batch_init(SnapshotBatch *batch, Connections *connections, uint32_t thread_count);
void snapshot_batch_free(SnapshotBatch *batch);

/* At a snapshot tick, for every connection that has a replicator. */
void snapshot_batch_send(SnapshotBatch *batch, const Load *load);

/* Round a step. Between the two, nothing may touch a connection or the frame. The second can be
 * called alone, when there is to be no step. */
void snapshot_batch_start_waiting(SnapshotBatch *batch);
void snapshot_batch_finish(SnapshotBatch *batch);

/* At the end of a tick. In a crowd all that is sent waits for the snapshots, and shares their
 * datagrams. */
bool snapshot_batch_wants_flush(SnapshotBatch *batch);

/* The tick's thread's. */
RecordCache *snapshot_batch_cache(SnapshotBatch *batch);
