dogfight_library(SOURCES cruise.c hub_field.c join_dialog.c key_warning.c match_dialog.c
                         match_table.c menu_screen.c mode_card.c password_prompt.c
                         replay_picker.c
                 USES client_finder client_screens_common)
