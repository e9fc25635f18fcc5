dogfight_library(
    SOURCES uplink.c particles.c scenery.c targeting.c
    USES client_core client_render server_core)
