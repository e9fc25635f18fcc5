dogfight_library(SOURCES descriptors_${DOGFIGHT_SYSTEM}.c job.c loop.c outlet.c thread_pool.c
                 USES shared_math shared_platform_process)
