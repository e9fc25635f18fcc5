dogfight_library(SOURCES brush.c document.c editor.c USES client_storage shared_ship)
