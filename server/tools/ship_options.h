/* What the subcommands that take ships have in common. */
#pragma once

#define SHIP_HELP "a ship file, a ship code, or a stock ship: see `dogfight-server ship --list`"
#define RULES_HELP "standard, or classic for the game of version 0.1"
