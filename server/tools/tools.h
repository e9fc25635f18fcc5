/* The subcommands of dogfight-server that work on files, with no network. */
#pragma once

/* Runs a scenario and prints its bodies as lines of JSON. */
int simulate_main(int argc, char **argv);

/* Reports how a ship design will fly. */
int ship_main(int argc, char **argv);

/* Their rows in the program's table of subcommands. */
#define TOOL_SUBCOMMANDS                                                \
    {"simulate", "run a scenario and print its bodies", simulate_main}, \
        {"ship", "report how a ship design will fly", ship_main},
