dogfight_library(SOURCES asteroid.c craft.c ephemeris.c incident.c inputs.c snapshot.c
                 USES protocol_messages protocol_wire shared_game)
