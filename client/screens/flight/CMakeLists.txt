dogfight_library(SOURCES attempt.c ghost.c mode.c
                         camera.c chat.c flight_screen.c invitation.c lessons.c menu.c start.c
                         trust.c
                 USES client_screens_common)
