#include "protocol/replay/cut.h"

#include "protocol/replay/steps.h"
#include "protocol/replay/verify.h"

typedef struct {
    ReplayReader *source;
    ZSTD_CCtx *compressor;
    uint32_t first_block;           /* the chapter's */
    uint64_t first_tick, last_tick; /* of the blocks that are kept */

    /* The new proof, as it is made. */
    msgpack_sbuffer proof;
    StepTrack track;
    ReplayBlock steps;
    bool proved;
} Cutter;

static const Label *label_at(const Cutter *cutter, uint32_t index)
{
    return &cutter->source->blocks.items[index].label;
}

/* False if no picture lies between those ticks. */
static bool choose_blocks(Cutter *cutter, uint64_t start_tick, uint64_t end_tick)
{
    cutter->first_block =
        replay_find_chapter(cutter->source, cutter->source->blocks.count, (double)start_tick);
    cutter->first_tick = cutter->last_tick = cutter->first_block > 0
                                                 ? label_at(cutter, cutter->first_block)->tick
                                                 : cutter->source->first_tick;
    for (uint32_t i = cutter->first_block; i < cutter->source->blocks.count; i++) {
        const Label *label = label_at(cutter, i);
        if (label_is_picture(label) && label->tick == cutter->last_tick && label->tick < end_tick) {
            cutter->last_tick += label->tick_count;
        }
    }
    return start_tick < end_tick && start_tick < cutter->last_tick;
}

static void pack_record(Cutter *cutter, ReplayBlock block, Describe *describe, void *subject,
                        msgpack_sbuffer *file)
{
    fields_write(&block.records, describe, subject);
    block_pack(&block, cutter->compressor, file);
    msgpack_sbuffer_destroy(&block.records);
}

static bool copy_block(Cutter *cutter, uint32_t index, msgpack_sbuffer *file, Error *error)
{
    const Label *label = label_at(cutter, index);
    Bytes records;
    if (!replay_unpack(cutter->source, index, &records, error)) {
        return false;
    }
    ReplayBlock block = {(BlockKind)label->kind, label->tick, .tick_count = label->tick_count};
    msgpack_sbuffer_write(&block.records, (const char *)records.data, records.size);
    block_pack(&block, cutter->compressor, file);
    msgpack_sbuffer_destroy(&block.records);
    return true;
}

static bool copy_picture(Cutter *cutter, msgpack_sbuffer *file, Error *error)
{
    bool copied = true;
    for (uint32_t i = cutter->first_block; copied && i < cutter->source->blocks.count; i++) {
        const Label *label = label_at(cutter, i);
        if ((label_is_picture(label) || label->kind == BLOCK_KILLS ||
             label->kind == BLOCK_RESULT) &&
            label->tick < cutter->last_tick) {
            copied = copy_block(cutter, i, file, error);
        }
    }
    return copied;
}

static void begin_proof(Cutter *cutter, const World *world)
{
    SavedWorld saved = {0};
    world_save(world, &saved);
    pack_record(cutter, (ReplayBlock){BLOCK_WORLD, .tick = world->tick}, describe_saved_world,
                &saved, &cutter->proof);
    free(saved.items);
    cutter->track = step_track_create(world->def.seat_count);
    cutter->steps = (ReplayBlock){BLOCK_STEPS, .tick = world->tick};
}

/* Inputs are coded as changes, so the source's blocks would mean nothing without those before. */
static void prove_step(Cutter *cutter, const World *world, const TickInputs *inputs)
{
    ReplayBlock *steps = &cutter->steps;
    step_write(&cutter->track, inputs, world_checksums(world), &steps->records);
    cutter->proved = world->tick == cutter->last_tick;
    if (++steps->tick_count == BLOCK_TICKS || cutter->proved) {
        block_pack(steps, cutter->compressor, &cutter->proof);
        msgpack_sbuffer_clear(&steps->records);
        steps->tick = world->tick;
        steps->tick_count = 0;
    }
    if (cutter->proved) {
        uint64_t hash = world_hash(world);
        pack_record(cutter, (ReplayBlock){BLOCK_END, .tick = world->tick}, describe_end, &hash,
                    &cutter->proof);
    }
}

static bool watch_step(void *context, const World *world, const TickInputs *inputs)
{
    Cutter *cutter = context;
    if (world->tick == cutter->first_tick) {
        begin_proof(cutter, world);
    } else if (cutter->proof.size > 0) {
        prove_step(cutter, world, inputs);
    }
    return !cutter->proved;
}

/* A source that this version cannot simulate hands on its own proof, as far as the cut goes and as
 * far as it is sound. So the version that recorded it can still verify the cut. */
static void copy_proof(Cutter *cutter, msgpack_sbuffer *file)
{
    bool sound = true;
    for (uint32_t i = 0; sound && i < cutter->source->blocks.count; i++) {
        const Label *label = label_at(cutter, i);
        if ((label->kind == BLOCK_WORLD || label->kind == BLOCK_STEPS) &&
            label->tick < cutter->last_tick) {
            sound = copy_block(cutter, i, file, &(Error){""});
        }
    }
}

static void add_proof(Cutter *cutter, msgpack_sbuffer *file)
{
    replay_verify_watched(cutter->source, watch_step, cutter);
    if (cutter->proved) {
        msgpack_sbuffer_write(file, cutter->proof.data, cutter->proof.size);
    } else {
        copy_proof(cutter, file);
    }
    msgpack_sbuffer_destroy(&cutter->proof);
    msgpack_sbuffer_destroy(&cutter->steps.records);
    step_track_free(&cutter->track);
}

bool replay_cut(ReplayReader *source, uint64_t start_tick, uint64_t end_tick, msgpack_sbuffer *file,
                Error *error)
{
    Cutter cutter = {.source = source};
    start_tick = start_tick > source->first_tick ? start_tick : source->first_tick;
    if (!choose_blocks(&cutter, start_tick, end_tick)) {
        return error_set(error, "there is nothing between the marks");
    }
    ReplayHeader header = source->header;
    header.cut_start_tick = start_tick;
    header.cut_end_tick = end_tick < cutter.last_tick ? end_tick : cutter.last_tick;
    cutter.compressor = ZSTD_createCCtx();
    msgpack_sbuffer_write(file, (const char *)REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
    pack_record(&cutter, (ReplayBlock){BLOCK_HEADER, .tick = cutter.first_tick}, describe_header,
                &header, file);
    const bool copied = copy_picture(&cutter, file, error);
    if (copied) {
        add_proof(&cutter, file);
    }
    ZSTD_freeCCtx(cutter.compressor);
    return copied;
}
