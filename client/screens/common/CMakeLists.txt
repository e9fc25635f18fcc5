dogfight_library(SOURCES match_view.c settings_dialog.c ship_picker.c showpiece.c
                 USES client_hud client_storage)
