#include "protocol/versions/codec.h"

#include <assert.h>
#include <string.h>

#include "protocol/wire/unpack.h"

struct MessageCodec {
    msgpack_sbuffer output;
    msgpack_zone zone;
    Welcome *welcome; /* NULL until one is decoded */
};

MessageCodec *codec_create(void)
{
    MessageCodec *codec = memory_allocate(1, sizeof *codec);
    if (!msgpack_zone_init(&codec->zone, MSGPACK_ZONE_CHUNK_SIZE)) {
        abort();
    }
    return codec;
}

void codec_destroy(MessageCodec *codec)
{
    msgpack_sbuffer_destroy(&codec->output);
    msgpack_zone_destroy(&codec->zone);
    free(codec->welcome);
    free(codec);
}

static Describe *describer_of(const Protocol *protocol, MessageType type)
{
    assert(type < MESSAGE_UNKNOWN);
    return protocol->messages[type] != NULL ? protocol->messages[type]
                                            : MESSAGE_KINDS[type].describe;
}

/* Every member of the union starts at the same place. */
static void *body_of(Message *message)
{
    return message->type == MESSAGE_WELCOME ? (void *)message->welcome : &message->challenge;
}

Bytes message_encode(MessageCodec *codec, const Protocol *protocol, Message *message)
{
    msgpack_sbuffer_clear(&codec->output);
    msgpack_packer packer = {&codec->output, msgpack_sbuffer_write};
    msgpack_pack_array(&packer, 2);
    msgpack_pack_uint32(&packer, message->type);
    fields_write(&codec->output, describer_of(protocol, message->type), body_of(message));
    return (Bytes){(const uint8_t *)codec->output.data, codec->output.size};
}

bool message_decode(MessageCodec *codec, const Protocol *protocol, Bytes bytes, Message *message,
                    Error *error)
{
    msgpack_object object;
    if (!unpack_object(bytes, &codec->zone, &object, error)) {
        return false;
    }
    if (object.type != MSGPACK_OBJECT_ARRAY || object.via.array.size < 2 ||
        object.via.array.ptr[0].type != MSGPACK_OBJECT_POSITIVE_INTEGER) {
        return error_set(error, "expected [type, {fields}]");
    }
    const uint64_t type = object.via.array.ptr[0].via.u64;
    memset(message, 0, sizeof *message);
    message->type = type < MESSAGE_UNKNOWN ? (MessageType)type : MESSAGE_UNKNOWN;
    if (message->type == MESSAGE_WELCOME) {
        free(codec->welcome);
        message->welcome = codec->welcome = memory_allocate(1, sizeof(Welcome));
    }
    return message->type == MESSAGE_UNKNOWN ||
           fields_read(&object.via.array.ptr[1], describer_of(protocol, message->type),
                       body_of(message), error) ||
           error_prefix(error, "%s", MESSAGE_KINDS[type].name);
}
