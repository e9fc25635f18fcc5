dogfight_library(SOURCES appraisal.c brush.c clip.c colouring.c cutaway.c document.c draft_writer.c
                         drag.c duel_run.c edit.c editor.c mirror.c selection.c suited_turn.c
                 USES client_storage shared_game shared_ship)
