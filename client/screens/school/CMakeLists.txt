dogfight_library(SOURCES beacon.c card.c recess.c school.c USES client_school client_screens_common)
