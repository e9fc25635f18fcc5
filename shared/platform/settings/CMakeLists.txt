dogfight_find_library(INIH inih)
dogfight_library(SOURCES apply.c read.c value.c write.c USES shared_platform_cli shared_platform_disk PkgConfig::INIH)
