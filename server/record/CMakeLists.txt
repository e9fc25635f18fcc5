dogfight_library(SOURCES recorder.c round_files.c tape.c writer.c USES shared_platform_disk protocol_replay server_core)
