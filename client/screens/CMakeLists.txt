add_subdirectory(common)
add_subdirectory(menu)
add_subdirectory(flight)
add_subdirectory(builder)
add_subdirectory(replay)
add_subdirectory(school)
dogfight_library(
    SOURCES drop.c quit.c schooling.c screens.c
    USES client_screens_builder client_screens_flight client_screens_menu client_screens_replay
        client_screens_school)
