dogfight_library(SOURCES asteroid.c craft.c incident.c inputs.c missile.c objective.c snapshot.c
                 USES protocol_reckoning protocol_wire shared_game)
