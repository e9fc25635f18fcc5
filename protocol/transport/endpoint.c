#include "protocol/transport/endpoint.h"

#include <assert.h>
#include <string.h>

#define RESEND_SLACK_S 0.1 /* beyond the longest round trip */

enum {
    WINDOW = 64 /* segments in flight */
};

void endpoint_reset(Endpoint *endpoint, uint32_t connection)
{
    endpoint->connection = connection;
    endpoint->next_to_send = 0;
    endpoint->next_to_deliver = 0;
    endpoint->unacknowledged.count = 0;
    endpoint->early.count = 0;
    endpoint->partial.count = 0;
    endpoint->unreliable_sent = 0;
    memset(endpoint->unreliable_seen, 0, sizeof endpoint->unreliable_seen);
}

void endpoint_free(Endpoint *endpoint)
{
    free(endpoint->link.flying.items);
    free(endpoint->unacknowledged.items);
    free(endpoint->early.items);
    free(endpoint->partial.items);
}

static void transmit(Endpoint *endpoint, Datagram *datagram, double now_s)
{
    const size_t size = datagram_wire_size(datagram);
    endpoint->traffic.bytes_sent += size;
    if (size - IP_AND_UDP_HEADER_SIZE > endpoint->largest_datagram) {
        endpoint->largest_datagram = size - IP_AND_UDP_HEADER_SIZE;
    }
    datagram->connection = endpoint->connection;
    link_send(&endpoint->link, datagram, now_s);
}

void endpoint_resend(Endpoint *endpoint, double now_s)
{
    const Link *link = &endpoint->link;
    for (uint32_t i = 0; i < endpoint->unacknowledged.count && i < WINDOW; i++) {
        Datagram *segment = &endpoint->unacknowledged.items[i];
        if (segment->due_s <= now_s) {
            transmit(endpoint, segment, now_s);
            segment->due_s = scalar_max(now_s, link->busy_until_s) + RESEND_SLACK_S +
                             2 * (link->conditions.delay_s + link->conditions.jitter_s);
        }
    }
}

static void queue_segment(Endpoint *endpoint, SegmentKind kind, Bytes piece, double now_s)
{
    Datagram segment = {.kind = DATAGRAM_SEGMENT,
                        .segment = kind,
                        .sequence = endpoint->next_to_send++,
                        .due_s = now_s,
                        .size = (uint32_t)piece.size};
    memcpy(segment.data, piece.data, piece.size);
    LIST_APPEND(endpoint->unacknowledged, segment);
    endpoint_resend(endpoint, now_s);
}

void endpoint_signal(Endpoint *endpoint, SegmentKind signal, double now_s)
{
    queue_segment(endpoint, signal, (Bytes){(const uint8_t *)"", 0}, now_s);
}

void endpoint_send(Endpoint *endpoint, Delivery delivery, Bytes message, double now_s)
{
    if (delivery == DELIVERY_UNRELIABLE) {
        assert(message.size <= MAX_UNRELIABLE_SIZE);
        Datagram datagram = {.kind = DATAGRAM_UNRELIABLE,
                             .sequence = ++endpoint->unreliable_sent,
                             .size = (uint32_t)message.size};
        memcpy(datagram.data, message.data, message.size);
        transmit(endpoint, &datagram, now_s);
        return;
    }
    assert(message.size <= MAX_RELIABLE_SIZE);
    while (message.size > MAX_UNRELIABLE_SIZE) {
        queue_segment(endpoint, SEGMENT_PART, (Bytes){message.data, MAX_UNRELIABLE_SIZE}, now_s);
        message = (Bytes){message.data + MAX_UNRELIABLE_SIZE, message.size - MAX_UNRELIABLE_SIZE};
    }
    queue_segment(endpoint, SEGMENT_END, message, now_s);
}

size_t endpoint_backlog(const Endpoint *endpoint)
{
    size_t size = 0;
    for (uint32_t i = 0; i < endpoint->unacknowledged.count; i++) {
        size += endpoint->unacknowledged.items[i].size;
    }
    return size;
}

/* The list's count if there is none. */
static uint32_t find_segment(const DatagramList *list, uint32_t sequence)
{
    uint32_t index = 0;
    while (index < list->count && list->items[index].sequence != sequence) {
        index++;
    }
    return index;
}

bool endpoint_accept(Endpoint *endpoint, double now_s, PeerEvent *event)
{
    const Datagram *datagram = &endpoint->arrived;
    const uint32_t sequence = datagram->sequence;
    endpoint->traffic.bytes_received += datagram_wire_size(datagram);
    if (datagram->connection != endpoint->connection) {
        return false;
    }
    if (datagram->kind == DATAGRAM_ACKNOWLEDGEMENT) {
        const uint32_t index = find_segment(&endpoint->unacknowledged, sequence);
        if (index < endpoint->unacknowledged.count) {
            datagram_remove(&endpoint->unacknowledged, index);
        }
        return false;
    }
    if (datagram->kind == DATAGRAM_SEGMENT) {
        transmit(endpoint, &(Datagram){.kind = DATAGRAM_ACKNOWLEDGEMENT, .sequence = sequence},
                 now_s);
        if (sequence >= endpoint->next_to_deliver &&
            find_segment(&endpoint->early, sequence) == endpoint->early.count) {
            LIST_APPEND(endpoint->early, *datagram);
        }
        return false;
    }
    uint32_t *seen = &endpoint->unreliable_seen[sequence % COUNT_OF(endpoint->unreliable_seen)];
    const bool fresh = *seen != sequence && endpoint->next_to_deliver > 0;
    *seen = sequence;
    *event = (PeerEvent){.type = PEER_MESSAGE, .message = {datagram->data, datagram->size}};
    return fresh;
}

bool endpoint_next_reliable(Endpoint *endpoint, PeerEvent *event)
{
    SegmentKind kind = SEGMENT_PART;
    while (kind == SEGMENT_PART) {
        const uint32_t index = find_segment(&endpoint->early, endpoint->next_to_deliver);
        if (index == endpoint->early.count) {
            return false;
        }
        const Datagram *segment = &endpoint->early.items[index];
        kind = segment->segment;
        LIST_RESERVE(endpoint->partial, endpoint->partial.count + segment->size);
        memcpy(endpoint->partial.items + endpoint->partial.count, segment->data, segment->size);
        endpoint->partial.count += segment->size;
        datagram_remove(&endpoint->early, index);
        endpoint->next_to_deliver++;
    }
    *event = (PeerEvent){.type = kind == SEGMENT_OPEN    ? PEER_CONNECTED
                                 : kind == SEGMENT_CLOSE ? PEER_DISCONNECTED
                                                         : PEER_MESSAGE,
                         .message = {endpoint->partial.items, endpoint->partial.count}};
    endpoint->partial.count = 0;
    return true;
}
