#include <inttypes.h>

#include "protocol/replay/verify.h"
#include "server/tools/output.h"
#include "server/tools/tools.h"
#include "shared/platform/cli/command.h"

enum {
    EXIT_OTHER_RULES = 3
};

static void print_result(const Verification *result, bool json)
{
    if (json) {
        printf("{\"ticks\": %" PRIu64 ", \"hash\": \"%016" PRIx64 "\", \"complete\": %s}\n",
               result->ticks, result->hash, result->complete ? "true" : "false");
    } else if (result->outcome == VERIFIED) {
        printf("verified %" PRIu64 " ticks (%.1f s), ending on hash %016" PRIx64 "%s\n",
               result->ticks, (double)result->ticks * TICK_SECONDS, result->hash,
               result->complete ? "" : "; the recording was cut off there");
    }
}

int verify_main(int argc, char **argv)
{
    const char *path = NULL;
    bool json = false;
    const Option options[] = {
        {NULL, "REPLAY", "a recording", .text = &path, .required = true},
        {"json", NULL, "print the result as one JSON object", .on = &json},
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
    if (reader == NULL) {
        error_prefix(&error, "%s", path);
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    Verification result = replay_verify(reader);
    replay_close(reader);
    print_result(&result, json);
    if (result.outcome == VERIFIED) {
        return output_finish(command.name);
    }
    error_prefix(&result.fault, "%s", path);
    return command_fail(command.name,
                        result.outcome == VERIFY_OTHER_RULES ? EXIT_OTHER_RULES : EXIT_FAILURE,
                        &result.fault);
}
