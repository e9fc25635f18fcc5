dogfight_library(
    SOURCES arena_map.c assist_hints.c callouts.c cues.c death_report.c forces.c hit_marks.c honours.c
        instruments.c markers.c missiles.c navigation.c network_graph.c objectives.c path.c
        pointing.c radar.c round.c scores.c see_through.c ship_marks.c sights.c standings.c
        status_text.c strokes.c system_map.c target_inset.c task.c warnings.c weapons.c wording.c
    USES client_flight client_ui)
