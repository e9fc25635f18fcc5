dogfight_library(
    SOURCES armament.c course.c firing_line.c firing_range.c framing.c
        holds.c landmarks.c particles.c running_lights.c scenery.c soundscape.c subsystems.c targeting.c
        trails.c trajectory.c uplink.c watcher.c
        bursts.c damage_log.c debris.c flashback.c history.c losses.c shake.c
    USES client_audio client_core client_input client_render server_admin)
