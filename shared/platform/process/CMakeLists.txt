dogfight_library(
    SOURCES coprocess.c heap_use.c process_tree_${DOGFIGHT_SYSTEM}.c program_${DOGFIGHT_SYSTEM}.c
            signals_${DOGFIGHT_SYSTEM}.c sockets_${DOGFIGHT_SYSTEM}.c
    USES shared_platform_disk $<$<PLATFORM_ID:Windows>:winmm>)
