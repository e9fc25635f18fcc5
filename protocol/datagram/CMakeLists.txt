find_package(Threads REQUIRED)
dogfight_library(SOURCES address.c interfaces.c link.c lookup.c memory_network.c path_index.c
                         send_queue.c send_thread.c socket.c system_socket_${DOGFIGHT_SYSTEM}.c
                         udp_socket.c
                 USES protocol_identity protocol_wire shared_math shared_platform_process
                      Threads::Threads)
