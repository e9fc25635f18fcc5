dogfight_library(
    SOURCES heap_use.c program_${DOGFIGHT_SYSTEM}.c signals_${DOGFIGHT_SYSTEM}.c
            sockets_${DOGFIGHT_SYSTEM}.c
    USES shared_platform_disk $<$<PLATFORM_ID:Windows>:winmm>)
