#include "client/bots/crowd.h"
#include "protocol/files/ship_file.h"
#include "protocol/identity/secret_file.h"
#include "protocol/messages/terms.h"
#include "protocol/pilot/outside_pilot.h"
#include "shared/base/memory.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/disk/files.h"
#include "shared/platform/loop/descriptors.h"
#include "shared/platform/process/coprocess.h"
#include "shared/platform/process/program.h"

enum {
    MAX_BOTS = 1024
};

static void print_report(const CrowdReport *report, bool json)
{
    printf(json ? "{\"connected\": %u, \"refused\": %u, \"dropped\": %u, \"reconnections\": %u, "
                  "\"snapshots_per_second\": %.2f, \"kbit_down\": %.1f, \"kbit_up\": %.1f, "
                  "\"kills\": %u, \"deaths\": %u, \"relayed\": %u, \"slowest_join_seconds\": %.2f, "
                  "\"updates_per_second\": %.1f}\n"
                : "%u connected, %u refused, %u dropped, %u reconnections; each %.1f snapshots/s, "
                  "%.1f kbit/s down and %.1f up; %u kills, %u deaths; %u relayed; all joined in "
                  "%.2f s; %.1f updates/s\n",
           report->connected, report->refused, report->dropped, report->reconnections,
           report->snapshots_per_second, report->kbit_down, report->kbit_up, report->kills,
           report->deaths, report->relayed, report->slowest_join_s, report->updates_per_second);
}

/* Any file's first bytes would make a key, and one that others could guess. */
static bool open_key(const char *name, Identity *identity, Error *error)
{
    const FilePath path = path_format("%s", name);
    if (file_exists(&path) && file_size(&path) != SECRET_SIZE) {
        return error_set(error, "--key: %s is not a key file; name a new file to make one", name);
    }
    return secret_file_open(name, identity->seed, error) || error_prefix(error, "--key");
}

static int run(int argc, char **argv)
{
    Design design;
    CrowdSettings settings = {0};
    const char *ship = NULL;
    const char *key = NULL;
    Identity identity;
    int skill = BOT_NORMAL;
    bool json = false;
    const Option options[] = {
        {"connect", "HOST:PORT", "the server, or an invite to it", .text = &settings.where,
         .required = true},
        {"count", "N", "how many bots", .count = &settings.count, .min = 1, .max = MAX_BOTS,
         .fallback = "1"},
        {"duration", "T", "leave after this long: 90, 90s, 10m, 24h",
         .duration_s = &settings.duration_s},
        {"name", "TEXT", "their name, before each one's number", .text = &settings.name,
         .max = NAME_SIZE - 1, .fallback = "Drone"},
        {"password", "TEXT", "the server's password", .text = &settings.password},
        {"key", "FILE", "keeps who they are, for ratings and allow lists; made if it is missing",
         .text = &key},
        {"skill", "LEVEL", "how well they fly", .choice = &skill, .choices = BOT_SKILL_NAMES,
         .fallback = "normal"},
        {"ship", "SHIP",
         "a file, a code, or one of `dogfight-server ship --list`; else those of the match's class",
         .text = &ship},
        {"pilot", "COMMAND", "a program that flies, in JSON lines; it is started for each bot",
         .text = &settings.pilot},
        outside_pilot_timeout_option(&settings.pilot_timeout_s),
        {"json", NULL, "print the report as one JSON object", .on = &json},
    };
    const Command command = {.name = "dogfight-bots",
                             .version = DOGFIGHT_VERSION,
                             .summary = "Joins a match with headless players.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    settings.skill = (BotSkill)skill;
    settings.dial.encryption = ENCRYPTION_OPTIONAL;
    Error error;
    const uint32_t files_each =
        1 + (settings.pilot != NULL ? COPROCESS_DESCRIPTORS : 0); /* 1 socket */
    if (!descriptors_reserve(settings.count * files_each, &error)) {
        return command_fail(command.name, EXIT_FAILURE, &error);
    }
    if (!connector_resolve(settings.where, &settings.dial.addresses, &error) ||
        (key != NULL && !open_key(key, &identity, &error)) ||
        (ship != NULL && !ship_file_load(ship, &design, &error))) {
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    settings.design = ship != NULL ? &design : NULL;
    settings.identity = key != NULL ? &identity : NULL;
    CrowdReport report;
    const bool well = crowd_play(&settings, &report, &error);
    if (json || report.connected > 0) {
        print_report(&report, json);
    }
    if (!well) {
        error_prefix(&error, "%s", settings.where);
        return command_fail(command.name, EXIT_FAILURE, &error);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    program_start();
    return program_finish(run(argc, argv));
}
