/* A simulated link, which delays, drops, reorders and repeats datagrams. */
#pragma once

#include "protocol/datagram/socket.h"
#include "shared/base/memory.h"

typedef struct {
    double delay_s;
    double jitter_s;        /* either side of the delay, for each datagram; so it reorders them */
    double loss;            /* the share of datagrams lost; 1 is an outage */
    double burst_length;    /* the mean length of a run of losses; 0 for independent ones */
    double duplication;     /* the share that arrives twice */
    double bits_per_second; /* a cap with a queue before it; 0 for none */
} LinkConditions;

#define PERFECT_LINK ((LinkConditions){0})

/* One direction. */
typedef struct {
    LinkConditions conditions;
    Random random;
    bool losing;         /* the last datagram was lost */
    double busy_until_s; /* when the queue before the rate cap will be empty */
} Link;

/* When a datagram reaches the far end: never, once or twice. */
typedef struct {
    uint32_t count;
    double times_s[2];
} Arrivals;

Arrivals link_carry(Link *link, const Datagram *datagram, double now_s);

typedef struct {
    double due_s;
    NetPath path;
    uint8_t *bytes;
    size_t size;
} InFlight;

/* Datagrams on their way to one receiver. Zeroed is empty. */
typedef struct {
    LIST_OF(InFlight) flying; /* in the order of arrival */
    uint32_t taken;           /* so many at the start have been received */
} Inbox;

/* Sends a copy of the datagram over the link. */
void inbox_post(Inbox *inbox, Link *link, const Datagram *datagram, double now_s);

/* The first to have arrived. Its bytes last until the next is taken. */
bool inbox_take(Inbox *inbox, double now_s, Datagram *datagram);

void inbox_free(Inbox *inbox);

static inline uint32_t inbox_count(const Inbox *inbox)
{
    return inbox->flying.count - inbox->taken;
}
