/* The subcommands of dogfight-server that work on files, with no network. */
#pragma once

/* Pits two ship designs against each other. */
int duel_main(int argc, char **argv);

/* Runs a scenario and prints its bodies as lines of JSON. */
int simulate_main(int argc, char **argv);

/* Reports how a ship design will fly, or lists the stock ships. */
int ship_main(int argc, char **argv);

/* Simulates a replay again. */
int verify_main(int argc, char **argv);
