#include "server/soak/seed_run.h"

#include <inttypes.h>
#include <sodium.h>

#include "server/soak/report.h"
#include "server/soak/soak_command.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/loop/job.h"

#define PROGRESS_INTERVAL_S 5.0

/* Both ends are one program, so a def and a result cross the pipe as they lie in memory, each as a
 * line of hex digits. */
#define LINE_SIZE(type) (2 * sizeof(type) + 2)
_Static_assert(LINE_SIZE(SoakResult) <= COPROCESS_LINE_SIZE, "");

SoakResult seed_run_here(const SoakDef *def, bool (*must_stop)(void *context), void *context)
{
    fprintf(stderr, "%s\n", report_command(def, def->seed, def->ticks).message);
    const double start_s = clock_s();
    double shown_s = start_s;
    Soak *soak = soak_create(def);
    const SoakResult *progress = soak_progress(soak);
    while (soak_step(soak) && !must_stop(context)) {
        const double now_s = clock_s();
        if (now_s - shown_s >= PROGRESS_INTERVAL_S) {
            shown_s = now_s;
            const double played_s = (double)progress->ticks * TICK_SECONDS;
            fprintf(stderr,
                    "  seed %" PRIu64
                    ", %3.0f%%: %.0f game minutes at %.0f times real time, %" PRIu64 " kills\n",
                    def->seed, 100 * (double)progress->ticks / (double)def->ticks, played_s / 60,
                    played_s / (now_s - start_s), progress->kills);
        }
    }
    SoakResult result = soak_finish(soak);
    result.wall_s = clock_s() - start_s;
    if (result.violated) {
        fprintf(stderr, "  seed %" PRIu64 ", violation at tick %" PRIu64 ": %s\n", def->seed,
                result.violation_tick, result.violation.message);
    }
    return result;
}

static bool from_hex(const char *line, void *bytes, size_t size)
{
    size_t taken = 0;
    return sodium_hex2bin(bytes, size, line, 2 * size, NULL, &taken, NULL) == 0 && taken == size;
}

Coprocess *seed_worker_start(const SoakDef *def, Error *error)
{
    Coprocess *worker = coprocess_start_self(SOAK_WORKER_COMMAND, error);
    if (worker != NULL) {
        char line[LINE_SIZE(SoakDef)];
        sodium_bin2hex(line, sizeof line, (const uint8_t *)def, sizeof *def);
        line[2 * sizeof *def] = '\n';
        coprocess_send(worker, line, sizeof line - 1);
    }
    return worker;
}

bool seed_worker_collect(Coprocess *worker, SoakResult *result)
{
    coprocess_poll(worker);
    size_t length = 0;
    const char *line = coprocess_take_line(worker, &length);
    const CoprocessStatus status = coprocess_status(worker);
    if (line == NULL && !(status.output_closed && status.exited)) {
        return false;
    }
    if (length != 2 * sizeof *result || !from_hex(line, result, sizeof *result)) {
        result->state = SEED_INTERRUPTED;
        result->signal = status.signal;
    }
    return true;
}

static void await_hang_up(void *context)
{
    (void)context;
    while (getchar() != EOF) {
    }
}

static bool was_hung_up_on(void *listener)
{
    return job_is_done(listener);
}

int soak_worker_main(int argc, char **argv)
{
    (void)argc, (void)argv;
    SoakDef def;
    char line[LINE_SIZE(SoakResult)] = "";
    _Static_assert(sizeof line >= LINE_SIZE(SoakDef), "");
    if (fgets(line, sizeof line, stdin) == NULL || !from_hex(line, &def, sizeof def)) {
        return command_fail("dogfight-server " SOAK_WORKER_COMMAND, EXIT_USAGE,
                            &(Error){"this is for `soak --jobs` alone"});
    }
    Job *listener = job_start(await_hang_up, NULL);
    const SoakResult result = seed_run_here(&def, was_hung_up_on, listener);
    puts(sodium_bin2hex(line, sizeof line, (const uint8_t *)&result, sizeof result));
    fflush(stdout);
    job_finish(listener);
    return EXIT_SUCCESS;
}
