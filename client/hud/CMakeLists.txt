dogfight_library(
    SOURCES forces.c instruments.c markers.c network_graph.c scores.c
    USES client_flight client_ui)
