/* A replay, verified and played. No mutation would get past the checksums, so an input that lacks
 * the signature is a list of plain blocks, [kind, tick, ticks, bin], which are packed here. */
#include "client/replay/playback.h"
#include "protocol/replay/verify.h"
#include "protocol/wire/unpack.h"
#include "tests/fuzz/target.h"

static void pack_blocks(Bytes rest, msgpack_sbuffer *file)
{
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    msgpack_zone *zone = msgpack_zone_new(1024);
    msgpack_object object;
    Error error;
    msgpack_sbuffer_write(file, (const char *)REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
    while (unpack_object(unpack_split(&rest), zone, &object, &error) &&
           object.type == MSGPACK_OBJECT_ARRAY && object.via.array.size == 4 &&
           object.via.array.ptr[3].type == MSGPACK_OBJECT_BIN) {
        const msgpack_object *items = object.via.array.ptr;
        const ReplayBlock block = {(BlockKind)(items[0].via.u64 % 8),
                                   items[1].via.u64,
                                   (uint32_t)items[2].via.u64,
                                   {items[3].via.bin.size, (char *)items[3].via.bin.ptr, 0}};
        block_pack(&block, compressor, file);
    }
    msgpack_zone_free(zone);
    ZSTD_freeCCtx(compressor);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    msgpack_sbuffer file = {0};
    if (size > 0 && data[0] == REPLAY_SIGNATURE[0]) {
        msgpack_sbuffer_write(&file, (const char *)data, size);
    } else {
        pack_blocks((Bytes){data, size}, &file);
    }
    Error error;
    ReplayReader *reader = replay_read(fmemopen(file.data, file.size, "r"), &error);
    if (reader != NULL) {
        replay_verify(reader);
    }
    Playback *playback = reader != NULL ? playback_create(reader, &error) : NULL;
    for (int frame = 0; playback != NULL && frame < 6; frame++) {
        (frame == 3 ? playback_seek : playback_advance)(playback, 0.1);
        playback_scene(playback);
        for (ClientEvent event; playback_next_event(playback, &event);) {
        }
    }
    if (playback != NULL) {
        playback_close(playback);
    }
    msgpack_sbuffer_destroy(&file);
    return 0;
}
