dogfight_library(
    SOURCES forces.c instruments.c markers.c missiles.c network_graph.c objectives.c pointing.c
        radar.c round.c scores.c system_map.c warnings.c weapons.c
    USES client_flight client_ui)
