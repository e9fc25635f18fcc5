add_subdirectory(replication)
dogfight_library(
    SOURCES admission.c bots.c connections.c control.c input_buffer.c load.c observer.c requests.c
            roster.c rounds.c seats.c server.c welcome.c
    USES server_core_replication)
