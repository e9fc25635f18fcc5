/* A real server with the least match that has one of everything, and peers that the caller speaks
 * for. There is no client, link or ENet, so that a fuzzer can afford a new one for every run. */
#pragma once

#include "protocol/versions/codec.h"
#include "server/core/server.h"
#include "tests/net/wiretap.h"

enum {
    PUPPET_PILOT,    /* "Ada", who has joined */
    PUPPET_NEWCOMER, /* who has been challenged */
    PUPPET_COUNT
};

typedef struct {
    Transport transport;
    Server *server;
    const Protocol *protocol;
    MessageCodec *codec;
    double next_tick_s;

    struct {
        bool connected;
        Conversation said;
        uint32_t delivered; /* of what was said */
    } peers[PUPPET_COUNT];
    Conversation heard; /* by the pilot */
} Puppets;

/* One tick has run. */
Puppets *puppets_create(const Protocol *protocol);
void puppets_destroy(Puppets *puppets);

/* It arrives in the next tick. */
void puppets_say(Puppets *puppets, PeerId peer, Bytes message);

/* The pilot holds these for the next tick. Its clock reads 0, and it acknowledges only the welcome,
 * so that no snapshot is coded against another. */
void puppets_fly(Puppets *puppets, PilotInput input);

void puppets_tick(Puppets *puppets);
