dogfight_library(SOURCES command.c help.c nearest.c option.c USES shared_base)
