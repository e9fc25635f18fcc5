dogfight_library(SOURCES command.c help.c option.c USES shared_base)
