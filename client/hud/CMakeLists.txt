dogfight_library(
    SOURCES arena_map.c assist_hints.c cues.c forces.c instruments.c markers.c missiles.c
        navigation.c network_graph.c objectives.c path.c pointing.c radar.c round.c scores.c
        standings.c system_map.c task.c warnings.c weapons.c wording.c
    USES client_flight client_ui)
