dogfight_library(SOURCES ephemeris.c planets.c USES shared_physics)
