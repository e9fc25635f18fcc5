dogfight_find_library(ENET libenet)
dogfight_library(SOURCES endpoint.c link.c simulated.c udp.c udp_address.c
                 USES protocol_wire PkgConfig::ENET)
