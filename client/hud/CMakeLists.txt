dogfight_library(
    SOURCES cues.c forces.c instruments.c markers.c missiles.c network_graph.c objectives.c pointing.c
        radar.c round.c scores.c standings.c task.c wording.c
        system_map.c warnings.c weapons.c
    USES client_flight client_ui)
