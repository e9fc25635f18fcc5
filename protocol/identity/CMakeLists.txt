dogfight_find_library(SODIUM libsodium)
dogfight_library(SOURCES identity.c password.c USES shared_base PkgConfig::SODIUM)
