dogfight_library(
    SOURCES armament.c course.c holds.c landmarks.c particles.c scenery.c soundscape.c targeting.c
        trails.c trajectory.c uplink.c watcher.c
    USES client_audio client_core client_input client_render server_host)
