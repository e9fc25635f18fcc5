dogfight_library(SOURCES host.c host_thread.c USES server_record server_status shared_platform_loop)
