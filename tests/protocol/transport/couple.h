/* A server's transport and a client's on a simulated network, with no game above them. */
#pragma once

#include "protocol/transport/listener.h"
#include "protocol/transport/simulated.h"

typedef struct {
    Transport *transport;
    PeerId peer;
    Address address; /* the peer's */
    uint32_t connections, disconnections, messages;
    bool encrypted, relayed;
    uint8_t handshake_hash[NOISE_HASH_SIZE];
    LIST_OF(uint8_t) heard; /* the messages, end to end */
    Error distrust;
} End;

typedef struct {
    SimulatedNetwork *network;
    MemorySocket *line;
    End server, client;
} Couple;

/* With a listener. The caller gives the client its transport. */
Couple couple_create(uint64_t seed, LinkConditions link);
void couple_free(Couple *couple);

/* Polls and flushes both, 60 times a second. */
void couple_run(Couple *couple, double duration_s);

/* Gives the client the transport, dials, and runs for so long. */
void couple_dial(Couple *couple, Transport *transport, double duration_s);

/* A def for the server's address. */
DialDef couple_dial_def(const Couple *couple, EncryptionPolicy encryption);

/* Polls and flushes it, if it has a transport. */
void end_take_turn(End *end);

void end_say(End *end, Delivery delivery, const char *text);
