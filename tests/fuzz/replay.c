/* A replay, verified and watched. No mutation would get past the checksums, so an input that lacks
 * the signature is a list of plain blocks, [kind, tick, ticks, bin], which are packed here. */
#include "client/screens/replay/replay_screen.h"
#include "protocol/replay/verify.h"
#include "protocol/wire/unpack.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/viewer.h"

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

/* Closes it afterwards. */
static void watch(Playback *playback)
{
    static ReplayScreen screen;
    screen = (ReplayScreen){.playback = playback, .watcher = watcher_create(), .speed_step = 3};
    Route route = ROUTE_STAY;
    for (int frame = 0; frame < 4 && route == ROUTE_STAY; frame++) {
        if (frame == 3) {
            playback_seek(playback, 0.1);
        }
        screen.view.shows_map = frame == 1;
        route =
            replay_screen_frame(&screen, viewer_begin_frame(frame * TICK_SECONDS), &(Error){""});
    }
    replay_screen_close(&screen);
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
    if (playback != NULL) {
        watch(playback);
    }
    msgpack_sbuffer_destroy(&file);
    return 0;
}
