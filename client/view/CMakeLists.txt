dogfight_library(SOURCES camera.c chase_camera.c orbit_camera.c USES shared_math)
