add_subdirectory(replication)
dogfight_find_library(UTF8PROC libutf8proc)
dogfight_library(
    SOURCES admission.c announcer.c bots.c call_signs.c connections.c dispatch.c event_log.c
            input_buffer.c ledger.c load.c names.c observers.c publisher.c raiders.c requests.c
            results.c roster.c scoreboard.c seats.c server.c
    USES server_core_replication PkgConfig::UTF8PROC)
