pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET GLOBAL msgpack-c msgpack)
dogfight_library(SOURCES bits.c fields.c text.c unpack.c
                 USES shared_base shared_math PkgConfig::MSGPACK)
