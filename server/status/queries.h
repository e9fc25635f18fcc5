/* Answers Quake 3's server queries on the game port. A query's sender is unchecked, so the replies
 * are limited in rate, for each address and in all: the server is no use as an amplifier. */
#pragma once

#include "protocol/query/query.h"
#include "protocol/transport/listener.h"
#include "server/core/rate_limit.h"
#include "server/status/vitals.h"

typedef struct {
    const Vitals *vitals;
    uint32_t instance;
    RateLimit overall;
    RateLimit by_address[256];
    QueryPacket reply;
} Queries;

/* Both must outlive the transport's use. */
void queries_answer_on(Queries *queries, const Vitals *vitals, Transport *transport);

/* What it would answer now. */
ServerInfo queries_describe(const Queries *queries);

/* As a QueryResponder, whose context is the Queries. */
Bytes queries_respond(void *context, Address from, Bytes datagram);
