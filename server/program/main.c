#include "protocol/cli/command.h"
#include "protocol/identity/identity.h"
#include "protocol/loop/loop.h"
#include "server/program/host.h"
#include "server/tools/tools.h"

static const Subcommand SUBCOMMANDS[] = {TOOL_SUBCOMMANDS};

int main(int argc, char **argv)
{
    loop_reserve_standard_descriptors();
    HostSettings settings = {.server = server_default_def()};
    ServerDef *def = &settings.server;
    uint32_t random_seed = 0;
    unguessable_bytes(&random_seed, sizeof random_seed);
    def->seed = random_seed;

    const Option options[] = {
        {"bind", "ADDR", "IPv4 address to listen on", .text = &settings.bind,
         .fallback = "0.0.0.0"},
        {"port", "N", "UDP port; 0 takes a free one", .count = &settings.port, .max = UINT16_MAX,
         .fallback = "27990"},
        {"name", "TEXT", "the name that players see", .text = &def->name, .max = NAME_SIZE - 1,
         .fallback = "Dogfight"},
        {"seed", "N", "makes the star system (default: a random one)", .number = &def->seed},
        {"bots", "N", "fill the match up to N ships", .count = &def->bots,
         .max = SERVER_MAX_PLAYERS, .fallback = "0"},
        {"max-players", "N", "most connections", .count = &def->max_players, .min = 1,
         .max = SERVER_MAX_PLAYERS, .fallback = "32"},
        {"asteroids", "N", "size of the field", .count = &def->asteroid_count,
         .max = MATCH_MAX_ASTEROIDS, .fallback = "1000"},
        {"max-parts", "N", "most parts in a player's ship", .count = &def->rules.max_parts,
         .min = 1, .max = DESIGN_MAX_PARTS, .fallback = "256"},
        {"max-cost", "N", "highest cost of a player's ship", .count = &def->rules.max_cost,
         .min = 1, .fallback = "1500"},
        {"duration", "T", "stop after this long: 90, 90s, 10m, 24h",
         .duration_s = &settings.duration_s},
        {"start-tick", "N", "number of the first tick", .number = &def->start_tick,
         .max = MAX_START_TICK, .fallback = "0"},
    };
    const Command command = {
        "dogfight-server", DOGFIGHT_VERSION, "Hosts a match of Dogfight.", options,
        COUNT_OF(options), SUBCOMMANDS,      COUNT_OF(SUBCOMMANDS)};
    int status = EXIT_SUCCESS;
    Error error;
    if (command_start(&command, argc, argv, &status) && !host_match(&settings, &error)) {
        return command_fail(command.name, EXIT_FAILURE, &error);
    }
    return status;
}
