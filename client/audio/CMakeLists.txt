pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET GLOBAL openal)
dogfight_library(SOURCES audio.c sounds.c USES shared_base shared_math PkgConfig::OPENAL)
