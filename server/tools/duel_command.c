#include <string.h>

#include "protocol/files/ship_file.h"
#include "server/tools/duel_pilots.h"
#include "server/tools/duel_replay.h"
#include "server/tools/duel_report.h"
#include "server/tools/output.h"
#include "server/tools/ship_options.h"
#include "server/tools/tools.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/process/signals.h"

#define NAME "dogfight-server duel"
#define LARGEST_SEED (UINT64_C(1) << 52) /* so that JSON readers keep it exact */
#define TERMINAL_INTERVAL_S 0.1
#define LOG_INTERVAL_S 5.0

enum {
    MOST_DUELS = 100000
};

typedef struct {
    bool on_terminal;
    double shown_s;
} Progress;

/* A terminal has one line, which only grows. A log has one every few seconds, and the last. */
static void show_progress(Progress *progress, const DuelReport *report, bool is_last)
{
    const double interval_s = progress->on_terminal ? TERMINAL_INTERVAL_S : LOG_INTERVAL_S;
    if (is_last || clock_s() - progress->shown_s >= interval_s) {
        progress->shown_s = clock_s();
        fprintf(stderr, "%s%u of %u duels: %u to %u, and %u drawn%s",
                progress->on_terminal ? "\r" : "", report->results.count, report->count,
                report->tally.sides[0].wins, report->tally.sides[1].wins, report->tally.draws,
                is_last || !progress->on_terminal ? "\n" : "");
        fflush(stderr);
    }
}

/* Until the duel is over or a signal comes. False if a pilot fails. The replay may be NULL. */
static bool play(Duel *duel, DuelPilots *pilots, DuelReplay *replay, Error *error)
{
    while (!duel->over && !signals_stop_requested()) {
        const TickInputs inputs = duel_think(duel);
        if (!duel_pilots_fly(pilots, duel, error)) {
            return false;
        }
        if (signals_stop_requested()) {
            break; /* an answer may be missing */
        }
        if (replay != NULL) {
            duel_replay_step(replay, &inputs);
        } else {
            duel_step(duel, &inputs);
        }
    }
    return !duel->over || duel_pilots_debrief(pilots, duel, error);
}

/* Adds the next duel to the report, unless it is stopped. It takes over the writer, if there is
 * one, and is false if that or a pilot fails. */
static bool fight(DuelReport *report, DuelPilots *pilots, Writer *writer, Error *error)
{
    Duel duel;
    duel_series_next(&report->def, &report->tally, &duel);
    DuelReplay replay = writer != NULL ? duel_replay_start(&duel, writer) : (DuelReplay){0};
    bool well = play(&duel, pilots, writer != NULL ? &replay : NULL, error);
    report->pilot_failed[pilots->failed_side] = !well;
    if (duel.over) {
        duel_report_add(report, &duel);
    }
    Error mishap;
    if (writer != NULL && !duel_replay_finish(&replay, &mishap) && well) {
        well = error_set(error, "cannot record to %s: %s", report->replay, mishap.message);
    }
    duel_free(&duel);
    return well;
}

static int fight_all(DuelReport *report, DuelPilots *pilots, bool json)
{
    Error error;
    Writer *writer = NULL;
    if (report->replay != NULL && (writer = writer_create(report->replay, &error)) == NULL) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    Progress progress = {uv_guess_handle(fileno(stderr)) == UV_TTY, clock_s()};
    bool well = fight(report, pilots, writer, &error);
    if (!well && !report->pilot_failed[pilots->failed_side]) {
        return command_fail(NAME, EXIT_FAILURE, &error);
    }
    while (well && report->results.count < report->count && !signals_stop_requested()) {
        show_progress(&progress, report, false);
        well = fight(report, pilots, NULL, &error);
    }
    if (well || report->results.count > 0) {
        show_progress(&progress, report, true);
    }
    (json ? duel_report_as_json : duel_report_as_text)(report, stdout);
    if (well && report->results.count < report->count) {
        well = error_set(&error, "stopped before the last duel");
    }
    return well ? output_finish(NAME) : command_fail(NAME, EXIT_FAILURE, &error);
}

static int run(DuelReport *report, double pilot_timeout_s, bool json)
{
    signals_catch_stop();
    signals_ignore_mishaps();
    Error error;
    DuelPilots pilots;
    const int status = duel_pilots_start(&pilots, report->pilots, pilot_timeout_s, &error)
                           ? fight_all(report, &pilots, json)
                           : command_fail(NAME, EXIT_FAILURE, &error);
    duel_pilots_stop(&pilots);
    return status;
}

/* One level for both, or two with a comma between. */
static bool parse_skills(const char *text, BotSkill skills[DUELLISTS], Error *error)
{
    const size_t first_length = strcspn(text, ",");
    char first[OPTION_TEXT_SIZE];
    snprintf(first, sizeof first, "%.*s", (int)first_length, text);
    const char *levels[DUELLISTS] = {first,
                                     text[first_length] == ',' ? text + first_length + 1 : first};
    for (int side = 0; side < DUELLISTS; side++) {
        int skill = 0;
        if (!option_assign(&(Option){.choice = &skill, .choices = BOT_SKILL_NAMES}, levels[side],
                           error)) {
            return error_prefix(error, "--skill");
        }
        skills[side] = (BotSkill)skill;
    }
    return true;
}

int duel_main(int argc, char **argv)
{
    Rules rules = {0};
    Design designs[DUELLISTS] = {0};
    DuelReport report = {.def = duel_series_def(&rules, &designs[0], &designs[1])};
    const char *ships[DUELLISTS] = {NULL};
    const char *skills = NULL;
    int rule_set = RULE_SET_STANDARD;
    double pilot_timeout_s = 0;
    bool json = false;
    const Option options[] = {
        {NULL, "SHIP", SHIP_HELP, .text = &ships[0], .required = true},
        {NULL, "OPPONENT", "the other ship, likewise", .text = &ships[1], .required = true},
        {"count", "N", "how many duels", .count = &report.count, .min = 1, .max = MOST_DUELS,
         .fallback = "100"},
        {"seed", "N", "of the first duel; each of the others has the next",
         .number = &report.def.seed, .max = LARGEST_SEED, .fallback = "1"},
        {"skill", "LEVEL[,LEVEL]", "easy, normal or hard: of both bots, or of each",
         .text = &skills, .fallback = "normal"},
        {"rules", "NAME", RULES_HELP, .choice = &rule_set, .choices = RULE_SET_NAMES,
         .fallback = "standard"},
        {"pilot", "COMMAND", "a program that flies the first ship, in JSON lines",
         .text = &report.pilots[0]},
        {"opponent-pilot", "COMMAND", "one that flies the other", .text = &report.pilots[1]},
        outside_pilot_timeout_option(&pilot_timeout_s),
        {"record", "FILE", "record the first duel to a new replay", .text = &report.replay},
        {"json", NULL, "print the result as one JSON object", .on = &json},
    };
    const Command command = {
        .name = NAME,
        .version = DOGFIGHT_VERSION,
        .summary = "Lets bots fly two ships against each other, among asteroids and with no limit\n"
                   "on cost. A duel ends at the first death, or as a draw after 120 game seconds.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    rules = rules_without_limits((RuleSet)rule_set);
    Error error;
    if (!parse_skills(skills, report.def.skills, &error) ||
        !ship_file_load_for(ships[0], &rules, &designs[0], &error) ||
        !ship_file_load_for(ships[1], &rules, &designs[1], &error)) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    status = run(&report, pilot_timeout_s, json);
    free(report.results.items);
    return status;
}
