dogfight_library(SOURCES camera.c chat.c flight_screen.c invitation.c lessons.c menu.c start.c
                         trust.c
                 USES client_screens_common)
