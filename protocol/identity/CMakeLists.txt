dogfight_find_library(SODIUM libsodium)
dogfight_library(SOURCES identity.c password.c secret_file.c
                 USES shared_base shared_platform_disk PkgConfig::SODIUM PkgConfig::UV)
