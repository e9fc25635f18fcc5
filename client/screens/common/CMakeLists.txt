dogfight_library(
    SOURCES career_wording.c chat_line.c
        hangar_commands.c hangar_dialog.c match_view.c notices.c pilot_ships.c settings_dialog.c
        ship_clipboard.c ship_grid.c ship_picker.c showpiece.c trial_dialog.c
    USES client_hud client_storage shared_platform_process)
