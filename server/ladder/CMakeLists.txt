dogfight_library(SOURCES board.c glicko.c ladder.c ladder_round.c rating.c
                 USES server_core shared_platform_disk)
add_subdirectory(sqlite)
