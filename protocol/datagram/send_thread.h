/* Hands a crowd's datagrams to the system on another thread. That is half of what a snapshot
 * costs, and the tick need not wait for it. */
#pragma once

#include "protocol/datagram/send_queue.h"

typedef struct SendThread SendThread;

/* With room for that many to wait. NULL if the system has no thread to give. */
SendThread *send_thread_start(TrySend *try_send, Socket *socket, uint32_t capacity);

/* After a last try at those that wait. */
void send_thread_stop(SendThread *thread);

/* It is lost if there is no room, as it would be in a full buffer. */
void send_thread_send(SendThread *thread, const NetPath *path, Bytes bytes);

/* Whether any wait, which a datagram that was sent directly would overtake. */
bool send_thread_is_busy(const SendThread *thread);
