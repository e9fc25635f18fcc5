#include "protocol/replay/verify.h"

#include <inttypes.h>
#include <string.h>

#include "protocol/replay/steps.h"
#include "protocol/versions/v2/messages.h"
#include "shared/game/audit.h"

typedef struct {
    World *world;
    StepTrack track;
    Verification result;
    StepWatcher *watcher; /* may be NULL */
    void *context;
    bool stopped; /* by the watcher */
} Verifier;

static void show_watcher(Verifier *verifier, const TickInputs *inputs)
{
    verifier->stopped =
        verifier->watcher != NULL && !verifier->watcher(verifier->context, verifier->world, inputs);
}

static bool restore(Verifier *verifier, Bytes records, Error *error)
{
    SavedWorld saved = {0};
    if (verifier->world != NULL) {
        return error_set(error, "a second saved world");
    }
    if (fields_take(&records, describe_saved_world, &saved, error)) {
        verifier->world = match_restore(&saved, error);
    }
    free(saved.items);
    if (verifier->world == NULL) {
        return false;
    }
    verifier->track = step_track_create(verifier->world->def.seat_count);
    if (!rules_check(&verifier->world->def.rules, error) || !world_audit(verifier->world, error)) {
        return false;
    }
    show_watcher(verifier, NULL);
    return true;
}

static bool compare(Verifier *verifier, Checksums recorded, Error *error)
{
    const Checksums found = world_checksums(verifier->world);
    char names[64] = "";
    for (int i = 0; i < SUBSYSTEM_COUNT; i++) {
        const size_t used = strlen(names);
        if (found.of[i] != recorded.of[i]) {
            snprintf(names + used, sizeof names - used, "%s%s", used > 0 ? ", " : "",
                     SUBSYSTEM_NAMES[i]);
            verifier->result.outcome = VERIFY_MISMATCH;
        }
    }
    return names[0] == '\0' || error_set(error, "the simulation differs in: %s", names);
}

static bool replay_steps(Verifier *verifier, const Label *label, Bytes records, Error *error)
{
    if (verifier->world == NULL || label->tick != verifier->world->tick) {
        return error_set(error, "blocks are missing or out of order");
    }
    for (uint32_t i = 0; i < label->tick_count && !verifier->stopped; i++) {
        TickInputs inputs;
        Checksums recorded;
        if (!step_take(&verifier->track, &records, &inputs, &recorded, error)) {
            return false;
        }
        world_step(verifier->world, &inputs);
        if (!compare(verifier, recorded, error)) {
            return false;
        }
        verifier->result.ticks++;
        show_watcher(verifier, &inputs);
    }
    return true;
}

static bool compare_end(Verifier *verifier, const Label *label, Bytes records, Error *error)
{
    uint64_t hash = 0;
    if (verifier->world == NULL || label->tick != verifier->world->tick) {
        return error_set(error, "blocks are missing before the end");
    }
    if (!fields_take(&records, describe_end, &hash, error)) {
        return false;
    }
    if (hash != world_hash(verifier->world)) {
        verifier->result.outcome = VERIFY_MISMATCH;
        return error_set(error, "the last world's hash was %016" PRIx64, hash);
    }
    return true;
}

/* The picture is unpacked too, so that damage to it is found. */
static bool check_blocks(Verifier *verifier, ReplayReader *reader, Error *error)
{
    for (uint32_t i = 0; i < reader->blocks.count && !verifier->stopped; i++) {
        const Label *label = &reader->blocks.items[i].label;
        Bytes records;
        if (!replay_unpack(reader, i, &records, error) ||
            (label->kind == BLOCK_WORLD && !restore(verifier, records, error)) ||
            (label->kind == BLOCK_STEPS && !replay_steps(verifier, label, records, error)) ||
            (label->kind == BLOCK_END && !compare_end(verifier, label, records, error))) {
            return false;
        }
    }
    return !reader->damaged || error_set(error, "what follows is not a block");
}

static bool can_simulate(const ReplayHeader *header, Error *error)
{
    if (header->rules_version != RULES_VERSION) {
        return error_set(error,
                         "recorded under rules version %u, and this is %d; it can be watched, but "
                         "only that version can verify it",
                         header->rules_version, RULES_VERSION);
    }
    if (header->mode_count > MODE_COUNT || header->part_type_count > PART_TYPE_COUNT) {
        return error_set(error, "recorded by a version with parts or modes that this one lacks; it "
                                "can be watched, but only such a version can verify it");
    }
    return true;
}

Verification replay_verify(ReplayReader *reader)
{
    return replay_verify_watched(reader, NULL, NULL);
}

Verification replay_verify_watched(ReplayReader *reader, StepWatcher *watcher, void *context)
{
    Verifier verifier = {.result.outcome = VERIFY_DAMAGED, .watcher = watcher, .context = context};
    Verification *result = &verifier.result;
    if (!can_simulate(&reader->header, &result->fault)) {
        result->outcome = VERIFY_OTHER_RULES;
        return *result;
    }
    if (check_blocks(&verifier, reader, &result->fault)) {
        result->outcome = VERIFIED;
        result->complete = reader->has_end && !verifier.stopped;
    } else {
        const bool mismatch = result->outcome == VERIFY_MISMATCH;
        error_prefix(&result->fault, "%s at tick %" PRIu64, mismatch ? "mismatch" : "damaged",
                     mismatch ? verifier.world->tick : reader->first_tick + result->ticks);
    }
    result->hash = verifier.world != NULL ? world_hash(verifier.world) : 0;
    step_track_free(&verifier.track);
    world_destroy(verifier.world);
    return *result;
}
