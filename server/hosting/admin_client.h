/* The subcommands that talk to a running server through its admin socket. */
#pragma once

int admin_main(int argc, char **argv);
int health_main(int argc, char **argv);
