add_subdirectory(common)
add_subdirectory(menu)
add_subdirectory(flight)
add_subdirectory(builder)
add_subdirectory(replay)
dogfight_library(
    SOURCES screens.c
    USES client_screens_builder client_screens_flight client_screens_menu client_screens_replay)
