/* Messages to and from bytes. On the wire each is [type, {fields}]; see docs/protocol.md. */
#pragma once

#include "protocol/versions/protocol.h"

/* Buffers that are reused from one message to the next. */
typedef struct MessageCodec MessageCodec;

MessageCodec *codec_create(void);
void codec_destroy(MessageCodec *codec);

/* The message is not changed. The bytes last until the next one is encoded. */
Bytes message_encode(MessageCodec *codec, const Protocol *protocol, Message *message);

/* Every field is in range afterwards, but a design may not be well formed. Bytes within the
 * message point into those that it came from, and a welcome lasts until the next is decoded. The
 * challenge, the hello and the farewell read the same under every protocol. */
bool message_decode(MessageCodec *codec, const Protocol *protocol, Bytes bytes, Message *message,
                    Error *error);
