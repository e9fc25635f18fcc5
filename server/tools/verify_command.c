#include <inttypes.h>

#include "protocol/replay/verify.h"
#include "server/core/round_json.h"
#include "server/tools/output.h"
#include "server/tools/tools.h"
#include "server/tools/verify_rounds.h"
#include "shared/platform/cli/command.h"

enum {
    EXIT_OTHER_RULES = 3
};

static Verification verify_as_text(ReplayReader *reader)
{
    const Verification result = replay_verify(reader);
    if (result.outcome == VERIFIED) {
        printf("verified %" PRIu64 " ticks (%.1f s), ending on hash %016" PRIx64 "%s\n",
               result.ticks, (double)result.ticks * TICK_SECONDS, result.hash,
               result.complete ? "" : "; the recording was cut off there");
    }
    return result;
}

static Verification verify_as_json(ReplayReader *reader, ReplayReader *records, const char *name)
{
    ReplayRounds rounds = {.records = records, .rounds = json_array()};
    const Verification result = replay_verify_watched(reader, replay_rounds_watch, &rounds);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, result.hash);
    json_t *object = json_pack("{sI ss sb so}", "ticks", (json_int_t)result.ticks, "hash", hash,
                               "complete", result.complete, "rounds", rounds.rounds);
    json_dumpf(object, stdout, ROUND_JSON_FLAGS);
    putchar('\n');
    json_decref(object);
    if (rounds.unrecorded > 0) {
        fprintf(stderr, "%s: rounds left out, since the replay does not name their players: %u\n",
                name, rounds.unrecorded);
    }
    return result;
}

int verify_main(int argc, char **argv)
{
    const char *path = NULL;
    bool json = false;
    const Option options[] = {
        {NULL, "REPLAY", "a recording", .text = &path, .required = true},
        {"json", NULL, "print one JSON object, with the result of each round", .on = &json},
    };
    const Command command = {
        .name = "dogfight-server verify",
        .version = DOGFIGHT_VERSION,
        .summary = "Simulates a replay again, and checks that every tick comes out the same.\n"
                   "Exits 1 for damage or a mismatch, 2 for what is no replay, 3 for other rules.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    Error error;
    ReplayReader *reader = replay_open(path, &error);
    ReplayReader *records = reader != NULL ? replay_open(path, &error) : NULL;
    if (records == NULL) {
        if (reader != NULL) {
            replay_close(reader);
        }
        error_prefix(&error, "%s", path);
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    Verification result =
        json ? verify_as_json(reader, records, command.name) : verify_as_text(reader);
    replay_close(reader);
    replay_close(records);
    if (result.outcome == VERIFIED) {
        return output_finish(command.name);
    }
    error_prefix(&result.fault, "%s", path);
    return command_fail(command.name,
                        result.outcome == VERIFY_OTHER_RULES ? EXIT_OTHER_RULES : EXIT_FAILURE,
                        &result.fault);
}
