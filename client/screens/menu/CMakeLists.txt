dogfight_library(SOURCES cruise.c hub_field.c join_dialog.c key_warning.c match_dialog.c
                         match_table.c menu_screen.c mode_card.c password_prompt.c
                         records_dialog.c replay_picker.c replay_summary.c school_dialog.c welcome.c
                 USES client_finder client_replay client_school client_screens_common)
