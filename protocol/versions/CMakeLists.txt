dogfight_library(
    SOURCES codec.c protocol.c v1/messages.c v1/nearest.c v1/v1.c v2/messages.c v2/v2.c
    USES protocol_messages protocol_snapshot)
