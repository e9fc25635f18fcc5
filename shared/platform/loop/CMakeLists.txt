dogfight_library(SOURCES descriptors_${DOGFIGHT_SYSTEM}.c loop.c outlet.c
                 USES shared_math shared_platform_process)
