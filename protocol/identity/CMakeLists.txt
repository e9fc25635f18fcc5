pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
dogfight_library(SOURCES identity.c password.c USES shared_base PkgConfig::SODIUM)
