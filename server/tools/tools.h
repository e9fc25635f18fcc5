/* The subcommands of dogfight-server that work on files, with no network. */
#pragma once

/* Runs a scenario and prints its bodies as lines of JSON. */
int simulate_main(int argc, char **argv);

/* Reports how a ship design will fly. */
int ship_main(int argc, char **argv);

/* Simulates a replay again. */
int verify_main(int argc, char **argv);
