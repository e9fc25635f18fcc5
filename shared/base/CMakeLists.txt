dogfight_library(SOURCES error.c memory.c)
