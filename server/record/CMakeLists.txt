dogfight_library(SOURCES recorder.c tape.c writer.c USES protocol_disk protocol_replay server_core)
