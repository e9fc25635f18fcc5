dogfight_library(SOURCES first_ship.c goals.c grounds.c instructor.c syllabus.c
                 USES client_builder client_flight client_ui)
