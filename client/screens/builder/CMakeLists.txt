dogfight_library(SOURCES aim.c arrange.c bars.c builder_screen.c dialogs.c duel_panel.c gesture.c
                         ghost.c guide_bar.c guides.c legend.c marks.c notes.c palette.c readout.c
                         report.c report_figures.c report_pushes.c report_warnings.c reveal.c share.c tints.c
                         tool_keys.c tool_panel.c trials.c view.c
                 USES client_builder client_screens_common)
