dogfight_library(SOURCES bits.c fields.c text.c unpack.c
                 USES shared_base shared_math PkgConfig::MSGPACK)
