/* A client's side of a conversation: recorded as it happens, and played back to another client. */
#pragma once

#include <stdio.h>

#include "protocol/transport/transport.h"
#include "shared/base/memory.h"

typedef struct {
    uint32_t frame; /* the client's updates so far */
    bool from_server;
    LIST_OF(uint8_t) bytes;
} Utterance;

typedef LIST_OF(Utterance) Conversation;

static inline Bytes utterance_bytes(const Utterance *utterance)
{
    return (Bytes){utterance->bytes.items, utterance->bytes.count};
}

void conversation_add(Conversation *conversation, uint32_t frame, bool from_server, Bytes bytes);
void conversation_free(Conversation *conversation);

/* A line each: the frame, S or C for who spoke, and the bytes in hex. */
void conversation_write(const Conversation *conversation, FILE *out);
Conversation conversation_read(FILE *in);

/* Plays two seconds of a small match with a real server, in which the client does a bit of all that
 * a client can. */
Conversation conversation_hold(uint32_t protocol);

/* A transport that says the server's part, frame by frame. */
typedef struct {
    Transport transport;
    const Conversation *conversation;
    uint32_t next, frame;
} Recital;

Recital recital_create(const Conversation *conversation);

static inline bool recital_is_over(const Recital *recital)
{
    return recital->next == recital->conversation->count;
}
