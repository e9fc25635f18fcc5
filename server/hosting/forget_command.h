/* dogfight-server forget: erases a player from the leaderboard's file, with no server's help. */
#pragma once

int forget_main(int argc, char **argv);
