dogfight_library(SOURCES descriptors.c loop.c outlet.c USES shared_base shared_math PkgConfig::UV)
