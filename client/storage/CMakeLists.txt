pkg_check_modules(UV REQUIRED IMPORTED_TARGET GLOBAL libuv)
dogfight_library(SOURCES files.c hangar.c USES protocol_files PkgConfig::UV)
