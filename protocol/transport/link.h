/* One direction of a simulated link: it delays, drops, reorders and repeats datagrams. */
#pragma once

#include "protocol/transport/simulated.h"
#include "shared/base/memory.h"
#include "shared/math/random.h"

typedef enum {
    DATAGRAM_UNRELIABLE,
    DATAGRAM_SEGMENT, /* a piece of the reliable stream */
    DATAGRAM_ACKNOWLEDGEMENT,
    DATAGRAM_RAW, /* a real one, with ENet's headers in its data */
} DatagramKind;

typedef enum {
    SEGMENT_OPEN,
    SEGMENT_PART, /* of a message that goes on */
    SEGMENT_END,  /* of a message */
    SEGMENT_CLOSE,
} SegmentKind;

typedef struct {
    DatagramKind kind;
    SegmentKind segment;
    uint32_t connection; /* counts the client's dials; those of another are ignored */
    uint32_t sequence;
    double due_s; /* when it arrives; or, of a segment not yet acknowledged, when it goes again */
    uint32_t size;
    uint8_t data[MAX_DATAGRAM_SIZE];
} Datagram;

typedef LIST_OF(Datagram) DatagramList;

typedef struct {
    LinkConditions conditions;
    Random random;
    bool losing;         /* the last datagram was lost */
    double busy_until_s; /* when the queue before the rate cap will be empty */
    DatagramList flying; /* in the order sent */
} Link;

/* Bytes on the wire. They are what ENet would send, with every message in a datagram of its own. */
size_t datagram_wire_size(const Datagram *datagram);

void datagram_remove(DatagramList *list, uint32_t index);

void link_send(Link *link, const Datagram *datagram, double now_s);

/* Takes the first datagram to have arrived. */
bool link_receive(Link *link, double now_s, Datagram *datagram);
