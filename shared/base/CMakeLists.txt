dogfight_library(SOURCES error.c memory.c number.c utf8.c)
