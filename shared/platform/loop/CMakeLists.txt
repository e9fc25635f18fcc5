dogfight_library(SOURCES loop.c USES shared_math PkgConfig::UV)
