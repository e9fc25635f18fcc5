/* A program's command line. One table of options parses it and makes its --help.
 *
 *     uint32_t port = 0;
 *     const Option options[] = {
 *         {"port", "N", "UDP port", .count = &port, .max = 65535, .fallback = "27990"},
 *     };
 *     const Command command = {.name = "dogfight-server", .version = DOGFIGHT_VERSION,
 *                              .summary = "Hosts a match.", .options = options,
 *                              .option_count = COUNT_OF(options)};
 *     int status = EXIT_SUCCESS;
 *     if (!command_start(&command, argc, argv, &status)) {
 *         return status;
 *     }
 */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "shared/platform/cli/option.h"

/* Beside EXIT_SUCCESS, and EXIT_FAILURE for a run or a check that failed. */
enum {
    EXIT_USAGE = 2 /* bad usage or a bad file */
};

typedef struct {
    const char *name;
    const char *summary;                /* NULL keeps it out of the help */
    int (*main)(int argc, char **argv); /* argv[0] is the subcommand's name */
} Subcommand;

typedef struct {
    const char *name; /* as typed: "dogfight-server ship" */
    const char *version;
    const char *summary;
    const Option *options; /* at most 64 */
    size_t option_count;
    const Subcommand *subcommands;
    size_t subcommand_count;
} Command;

/* True if the program should go on and run. Otherwise it has printed the help, the version or an
 * error, or has run a subcommand, and the program should end with *exit_status. */
bool command_start(const Command *command, int argc, char **argv, int *exit_status);

/* Prints "name: message" to standard error, and returns the status. */
int command_fail(const char *name, int exit_status, const Error *error);

/* The parts of command_start. Flags are written `--port 1` or `--port=1`; `--` ends them. */
void command_set_defaults(const Command *command);
bool command_parse(const Command *command, int argc, char **argv, Error *error);
void command_print_help(const Command *command, FILE *out);
