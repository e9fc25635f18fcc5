pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
dogfight_library(SOURCES block.c reader.c records.c steps.c verify.c
                 USES protocol_messages PkgConfig::ZSTD)
