#include "server/soak/soak_command.h"

#include <inttypes.h>

#include "server/soak/report.h"
#include "server/tools/output.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/process/signals.h"

#define NAME "dogfight-server soak"
#define PROGRESS_INTERVAL_S 5.0
#define LARGEST_SEED (UINT64_C(1) << 52) /* so that JSON readers keep it exact */

typedef struct {
    uint32_t seed_count;
    double wall_limit_s;
    const char *junit;
    const char *report_folder;
    bool json;
} Settings;

static SoakResult run_seed(const SoakDef *def, double deadline_s, bool *cut_short)
{
    fprintf(stderr, "%s\n", report_command(def, def->seed, def->ticks).message);
    const double start_s = clock_s();
    double shown_s = start_s;
    Soak *soak = soak_create(def);
    const SoakResult *progress = soak_progress(soak);
    while (!*cut_short && soak_step(soak)) {
        const double now_s = clock_s();
        *cut_short = signals_stop_requested() || now_s >= deadline_s;
        if (now_s - shown_s >= PROGRESS_INTERVAL_S) {
            shown_s = now_s;
            const double played_s = (double)progress->ticks * TICK_SECONDS;
            fprintf(stderr,
                    "  %3.0f%%: %.0f game minutes at %.0f times real time, %" PRIu64 " kills\n",
                    100 * (double)progress->ticks / (double)def->ticks, played_s / 60,
                    played_s / (now_s - start_s), progress->kills);
        }
    }
    SoakResult result = soak_finish(soak);
    result.wall_s = clock_s() - start_s;
    if (result.violated) {
        fprintf(stderr, "  violation at tick %" PRIu64 ": %s\n", result.violation_tick,
                result.violation.message);
    }
    return result;
}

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
static bool save_reports(const SoakReport *report, const Settings *settings, Error *error)
{
    return (settings->junit == NULL ||
            save(report, report_as_junit, path_expand_home(settings->junit), error)) &&
           (settings->report_folder == NULL ||
            save(report, report_as_json, path_format("%s/soak.json", report->def.folder.text),
                 error));
}

static int run(SoakDef def, const Settings *settings)
{
    const double deadline_s =
        settings->wall_limit_s > 0 ? clock_s() + settings->wall_limit_s : INFINITY;
    signals_catch_stop();

    SoakReport report = {.def = def, .running = true};
    Error error;
    bool saved = save_reports(&report, settings, &error);
    if (!saved) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    fprintf(stderr, "Dogfight %s (%s), rules %d, seed %" PRIu64 "\n", DOGFIGHT_VERSION,
            DOGFIGHT_BUILD, RULES_VERSION, def.seed);
    for (; report.running && saved; def.seed++) {
        const SoakResult result = run_seed(&def, deadline_s, &report.cut_short);
        LIST_APPEND(report.results, result);
        report.interrupted = signals_stop_requested() && report.cut_short;
        report.running = report.results.count < settings->seed_count && !report.cut_short;
        saved = save_reports(&report, settings, &error);
    }
    report.running = false;
    (settings->json ? report_as_json : report_as_text)(&report, stdout);
    const bool passed = report_violations(&report) == 0 && !signals_stop_requested();
    free(report.results.items);
    if (!saved) {
        return command_fail(NAME, EXIT_FAILURE, &error);
    }
    return passed ? output_finish(NAME) : EXIT_FAILURE;
}

int soak_main(int argc, char **argv)
{
    uint32_t random_seed = 0;
    unguessable_bytes(&random_seed, sizeof random_seed);
    SoakDef def = {.seed = random_seed};
    Settings settings = {0};
    double game_time_s = 0;
    const Option options[] = {
        {"seed", "N", "decides everything that happens (default: a random one)",
         .number = &def.seed, .max = LARGEST_SEED},
        {"seeds", "N", "run that many, counting up from --seed", .count = &settings.seed_count,
         .min = 1, .max = 10000, .fallback = "1"},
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
    return run(def, &settings);
}
