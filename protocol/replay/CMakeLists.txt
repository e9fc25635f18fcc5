dogfight_find_library(ZSTD libzstd)
dogfight_library(SOURCES block.c cut.c reader.c records.c steps.c verify.c
                 USES protocol_versions shared_platform_disk PkgConfig::ZSTD)
