dogfight_find_library(OPENAL openal)
dogfight_library(SOURCES audio.c output.c sounds.c
                 USES shared_base shared_math PkgConfig::OPENAL PkgConfig::UV)
