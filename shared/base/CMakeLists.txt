dogfight_library(SOURCES error.c memory.c utf8.c)
