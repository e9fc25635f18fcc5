dogfight_find_library(ENET libenet)
dogfight_library(SOURCES cookie.c dialler.c endpoint.c enet_hook_${DOGFIGHT_SYSTEM}.c enet_peer.c enet_wire.c
                         eviction.c handshakes.c listener.c outbox.c simulated.c udp.c
                 USES protocol_datagram protocol_noise PkgConfig::ENET)
