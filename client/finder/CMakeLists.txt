dogfight_library(SOURCES finder.c match_list.c
                 USES client_storage protocol_hub shared_platform_loop)
