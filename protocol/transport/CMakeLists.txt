pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
dogfight_library(SOURCES endpoint.c link.c simulated.c udp.c udp_address.c
                 USES protocol_wire PkgConfig::ENET)
