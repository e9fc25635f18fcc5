#include "server/hosting/admin_client.h"
#include "server/hosting/dedicated.h"
#include "server/hosting/forget_command.h"
#include "server/hub/hub_command.h"
#include "server/soak/soak_command.h"
#include "server/tools/output.h"
#include "server/tools/tools.h"
#include "shared/platform/process/program.h"

#define NAME "dogfight-server"

static const Subcommand SUBCOMMANDS[] = {
    {"admin", "give a running server a command", admin_main},
    {"duel", "pit two ship designs against each other", duel_main},
    {"forget", "erase a player from the leaderboard", forget_main},
    {"health", "ask whether a server is running its ticks", health_main},
    {"hub", "list matches, and connect players who have no open port", hub_main},
    {"ship", "report how a ship design will fly, or list the stock ships", ship_main},
    {"simulate", "run a scenario and print its bodies", simulate_main},
    {"soak", "play a long match with faults, checking all the way", soak_main},
    {SOAK_WORKER_COMMAND, NULL, soak_worker_main},
    {"verify", "simulate a replay again, and compare", verify_main},
};

static bool handles_without_hosting(int argc, char **argv, int *status)
{
    HostSettings *settings = host_settings_create();
    const Command command = {
        NAME,
        DOGFIGHT_VERSION,
        "Hosts a match of Dogfight. Each option is also an environment variable, such as\n"
        "DOGFIGHT_MAX_PLAYERS. A flag beats a variable, and a variable beats the file.",
        settings->options,
        settings->option_count,
        SUBCOMMANDS,
        COUNT_OF(SUBCOMMANDS)};
    const bool handled = !command_start(&command, argc, argv, status);
    host_settings_destroy(settings);
    return handled;
}

static int run(int argc, char **argv)
{
    int status = EXIT_SUCCESS;
    if (handles_without_hosting(argc, argv, &status)) {
        return status;
    }
    HostSettings *settings = host_settings_create();
    Error error;
    if (!host_settings_read(settings, argc, argv, &error) ||
        !host_settings_resolve(settings, &error)) {
        host_settings_destroy(settings);
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    if (settings->print_config) {
        host_settings_print(settings, stdout);
        host_settings_destroy(settings);
        return output_finish(NAME);
    }
    status = dedicated_run(settings, argc, argv, &error);
    return status == EXIT_SUCCESS || status == EXIT_RESTART ? status
                                                            : command_fail(NAME, status, &error);
}

int main(int argc, char **argv)
{
    program_start();
    return program_finish(run(argc, argv));
}
