dogfight_library(SOURCES bars.c builder_screen.c dialogs.c marks.c plating.c report.c view.c
                 USES client_builder client_screens_common)
