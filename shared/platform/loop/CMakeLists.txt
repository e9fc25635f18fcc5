dogfight_library(SOURCES descriptors.c loop.c USES shared_base shared_math PkgConfig::UV)
