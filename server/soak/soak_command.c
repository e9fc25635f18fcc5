#include "server/soak/soak_command.h"

#include <inttypes.h>

#include "server/soak/report.h"
#include "server/soak/seed_run.h"
#include "server/tools/output.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/loop/descriptors.h"
#include "shared/platform/process/cores.h"
#include "shared/platform/process/signals.h"

#define NAME "dogfight-server soak"
#define POLL_INTERVAL_S 0.02
#define LARGEST_SEED (UINT64_C(1) << 52) /* so that JSON readers keep it exact */

enum {
    MAX_JOBS = 256
};

typedef struct {
    uint32_t seed_count;
    uint32_t job_count;
    double wall_limit_s;
    const char *junit;
    const char *report_folder;
    bool json;
} Settings;

typedef struct {
    Settings settings;
    SoakReport report;
    double deadline_s;
    bool failed; /* to save a report or to start a worker */
    Error error;
} Run;

static bool save(const SoakReport *report, void (*format)(const SoakReport *, FILE *),
                 FilePath path, Error *error)
{
    MemoryStream stream;
    format(report, memory_stream_open(&stream));
    memory_stream_close(&stream);
    const bool written = file_write(&path, stream.text, stream.size, error);
    free(stream.text);
    return written;
}

/* Before every seed and after the last, so that a crash leaves a report that says so. */
static bool save_reports(Run *run)
{
    const Settings *settings = &run->settings;
    const SoakReport *report = &run->report;
    run->failed =
        run->failed ||
        (settings->junit != NULL &&
         !save(report, report_as_junit, path_expand_home(settings->junit), &run->error)) ||
        (settings->report_folder != NULL &&
         !save(report, report_as_json, path_format("%s/soak.json", report->def.folder.text),
               &run->error));
    return !run->failed;
}

static bool must_stop(void *context)
{
    Run *run = context;
    run->report.cut_short |= signals_stop_requested() || clock_s() >= run->deadline_s;
    return run->report.cut_short || run->failed;
}

/* Enters the next seed in the reports. False if there is to be none. */
static bool begin_seed(Run *run, SoakDef *def)
{
    SoakReport *report = &run->report;
    const uint32_t begun = report->results.count;
    if (begun == run->settings.seed_count || (begun > 0 && must_stop(run))) {
        return false;
    }
    *def = report->def;
    def->seed += begun;
    LIST_APPEND(report->results, (SoakResult){.seed = def->seed, .state = SEED_RUNNING});
    report->results.count -= !save_reports(run);
    return !run->failed;
}

static SoakResult *result_of(const Run *run, const SoakDef *def)
{
    return &run->report.results.items[def->seed - run->report.def.seed];
}

static void note_interruption(const Run *run, SoakResult *result)
{
    const bool stopped_early = result->ticks < run->report.def.ticks && !result->violated;
    if (stopped_early && (signals_stop_requested() || run->failed)) {
        result->state = SEED_INTERRUPTED;
    }
}

static void play_in_turn(Run *run, SoakDef def)
{
    do {
        SoakResult *result = result_of(run, &def);
        *result = seed_run_here(&def, must_stop, run);
        note_interruption(run, result);
    } while (begin_seed(run, &def));
}

typedef struct {
    Coprocess *worker;
    SoakResult *result;
} SeedJob;

/* Returns how many are still at work, and keeps those at the front. */
static uint32_t collect_finished(Run *run, SeedJob *jobs, uint32_t busy)
{
    for (uint32_t i = busy; i-- > 0;) {
        if (seed_worker_collect(jobs[i].worker, jobs[i].result)) {
            note_interruption(run, jobs[i].result);
            coprocess_destroy(jobs[i].worker);
            jobs[i] = jobs[--busy];
        } else if (must_stop(run)) {
            coprocess_hang_up(jobs[i].worker);
        }
    }
    return busy;
}

static void play_side_by_side(Run *run, SoakDef next)
{
    SeedJob jobs[MAX_JOBS];
    uint32_t busy = 0;
    for (bool has_next = true; has_next || busy > 0;) {
        if (has_next) {
            jobs[busy] = (SeedJob){seed_worker_start(&next, &run->error), result_of(run, &next)};
            run->failed |= jobs[busy].worker == NULL;
            busy += jobs[busy].worker != NULL;
        } else {
            clock_sleep_until(clock_s() + POLL_INTERVAL_S);
            busy = collect_finished(run, jobs, busy);
        }
        has_next = busy < run->settings.job_count && begin_seed(run, &next);
    }
}

static int play(Run *run)
{
    const Settings *settings = &run->settings;
    run->deadline_s = settings->wall_limit_s > 0 ? clock_s() + settings->wall_limit_s : INFINITY;
    signals_catch_stop();
    SoakDef first;
    if (!descriptors_reserve(settings->job_count * COPROCESS_DESCRIPTORS, &run->error) ||
        !begin_seed(run, &first)) {
        return command_fail(NAME, EXIT_USAGE, &run->error);
    }
    fprintf(stderr, "Dogfight %s (%s), rules %d, seed %" PRIu64 "\n", DOGFIGHT_VERSION,
            DOGFIGHT_BUILD, RULES_VERSION, first.seed);
    (settings->job_count > 1 ? play_side_by_side : play_in_turn)(run, first);
    save_reports(run);
    (settings->json ? report_as_json : report_as_text)(&run->report, stdout);
    if (run->failed) {
        return command_fail(NAME, EXIT_FAILURE, &run->error);
    }
    const bool passed = report_failures(&run->report) == 0 && !signals_stop_requested();
    return passed ? output_finish(NAME) : EXIT_FAILURE;
}

int soak_main(int argc, char **argv)
{
    uint32_t random_seed = 0;
    unguessable_bytes(&random_seed, sizeof random_seed);
    SoakDef def = {.seed = random_seed};
    Settings settings = {0};
    double game_time_s = 0;
    bool every_core = false;
    const Option options[] = {
        {"seed", "N", "decides everything that happens (default: a random one)",
         .number = &def.seed, .max = LARGEST_SEED},
        {"seeds", "N", "run that many, counting up from --seed", .count = &settings.seed_count,
         .min = 1, .max = 10000, .fallback = "1"},
        {"jobs", "N", "run that many seeds at once; alone or with auto, one on every core",
         .count = &settings.job_count, .min = 1, .max = MAX_JOBS, .fallback = "1",
         .implied = "auto", .automatic = &every_core},
        {"game-time", "T", "for each seed: 90, 90s, 10m, 24h", .duration_s = &game_time_s,
         .fallback = "10m"},
        {"wall-limit", "T", "stop after this much real time, and report on what was run",
         .duration_s = &settings.wall_limit_s},
        {"players", "N", "bot clients", .count = &def.players, .min = 1, .max = SERVER_MAX_PLAYERS,
         .fallback = "8"},
        {"asteroids", "N", "size of the field", .count = &def.asteroids, .max = MATCH_MAX_ASTEROIDS,
         .fallback = "1000"},
        {"report-dir", "DIR", "keep soak.json there, and replays of violations in place of here",
         .text = &settings.report_folder},
        {"junit", "FILE", "write a JUnit XML report", .text = &settings.junit},
        {"json", NULL, "print the report as one JSON object", .on = &settings.json},
    };
    const Command command = {
        .name = NAME,
        .version = DOGFIGHT_VERSION,
        .summary =
            "Plays the real server against real clients on a virtual clock, with faults, and\n"
            "checks the game all the way. Exits 1 on a violation.",
        .options = options,
        .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    def.ticks = (uint64_t)scalar_max(scalar_round(game_time_s * TICKS_PER_SECOND), 1);
    def.folder = path_expand_home(settings.report_folder != NULL ? settings.report_folder : ".");
    Error error;
    if (settings.report_folder != NULL &&
        !(folder_create(&def.folder, &error) && folder_check_writable(&def.folder, &error))) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    settings.job_count = every_core ? cores_available(MAX_JOBS) : settings.job_count;
    Run run = {settings, .report.def = def};
    LIST_RESERVE(run.report.results, settings.seed_count); /* so that they stay where they are */
    status = play(&run);
    free(run.report.results.items);
    return status;
}
