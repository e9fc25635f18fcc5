dogfight_library(SOURCES appraisal.c brush.c document.c editor.c
                 USES client_storage shared_game shared_ship)
