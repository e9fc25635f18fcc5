dogfight_library(
    SOURCES builder_bars.c builder_dialogs.c builder_report.c builder_screen.c builder_view.c
        flight_events.c flight_menu.c flight_screen.c flight_start.c menu_screen.c screens.c
        ship_picker.c showpiece.c
    USES client_builder client_hud)
