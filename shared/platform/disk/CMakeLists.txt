dogfight_library(SOURCES files.c text_file.c USES shared_base PkgConfig::UV)
