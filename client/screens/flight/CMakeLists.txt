dogfight_library(SOURCES attempt.c ghost.c mode.c
                         camera.c flight_screen.c hints.c invitation.c leaving.c menu.c start.c
                         rebuild.c test_flight.c trust.c
                     death_view.c feedback.c leaderboard_dialog.c logbook.c
                         chat_box.c command_dialog.c people_panel.c vote_card.c
                     bulletin.c run_dialog.c
    USES client_screens_common)
