add_subdirectory(replication)
dogfight_library(SOURCES admission.c connections.c input_buffer.c requests.c roster.c seats.c server.c
                 USES server_core_replication)
