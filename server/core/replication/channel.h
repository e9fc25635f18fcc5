/* The way to one client. Everything sent on it counts against that client's rate. */
#pragma once

#include "protocol/transport/transport.h"
#include "protocol/versions/codec.h"
#include "server/core/replication/throttle.h"

typedef struct {
    Transport *transport;
    MessageCodec *codec;
    PeerId peer;
    Throttle throttle;
    const Protocol *protocol; /* the newest, until its hello says */
} Channel;

void channel_send_bytes(Channel *channel, Delivery delivery, Bytes bytes);

/* Reliably. */
void channel_send(Channel *channel, Message *message);

void channel_notify(Channel *channel, const char *text);

/* Whether a reliable message that can wait may go now. */
bool channel_has_room(const Channel *channel);
