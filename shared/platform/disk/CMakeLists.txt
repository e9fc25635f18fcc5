dogfight_library(
    SOURCES files.c files_${DOGFIGHT_SYSTEM}.c memory_stream_${DOGFIGHT_SYSTEM}.c text_file.c
    USES shared_base PkgConfig::UV)
