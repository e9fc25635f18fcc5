dogfight_find_library(MINIUPNPC miniupnpc)
dogfight_library(SOURCES host.c outreach.c port_mapper.c
                 USES protocol_hub server_record server_status shared_platform_loop
                      PkgConfig::MINIUPNPC)
