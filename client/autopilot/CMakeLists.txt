dogfight_library(SOURCES autopilot.c USES client_core)
