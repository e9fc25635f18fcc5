dogfight_library(SOURCES cut_marks.c replay_screen.c USES client_replay client_screens_common)
