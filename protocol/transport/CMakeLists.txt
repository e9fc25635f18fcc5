dogfight_find_library(ENET libenet)
dogfight_library(SOURCES cookie.c dialler.c endpoint.c enet_hook.c enet_hook_${DOGFIGHT_SYSTEM}.c
                         enet_peer.c enet_wire.c
                         eviction.c handshakes.c listener.c outbox.c simulated.c udp.c
                 USES protocol_datagram protocol_noise PkgConfig::ENET)
if(WIN32)
    target_link_options(protocol_transport INTERFACE
        LINKER:--wrap=enet_socket_send,--wrap=enet_socket_receive,--wrap=enet_time_get)
endif()
