dogfight_library(SOURCES playback.c USES client_core protocol_replay)
