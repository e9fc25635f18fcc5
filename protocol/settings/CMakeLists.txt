pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
dogfight_library(SOURCES apply.c read.c value.c write.c USES protocol_cli protocol_disk PkgConfig::INIH)
