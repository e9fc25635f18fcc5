dogfight_library(SOURCES join_dialog.c key_warning.c match_dialog.c menu_screen.c replay_picker.c
                 USES client_screens_common)
