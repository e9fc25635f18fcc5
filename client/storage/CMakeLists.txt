dogfight_library(SOURCES hangar.c USES protocol_disk protocol_files)
