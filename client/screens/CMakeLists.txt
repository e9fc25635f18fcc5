dogfight_library(
    SOURCES builder_bars.c builder_dialogs.c builder_report.c builder_screen.c builder_view.c
        flight_camera.c flight_chat.c flight_menu.c flight_screen.c flight_start.c join_dialog.c
        lessons.c match_dialog.c match_view.c menu_screen.c replay_picker.c replay_screen.c
        screens.c settings_dialog.c ship_picker.c showpiece.c
    USES client_builder client_hud client_replay)
