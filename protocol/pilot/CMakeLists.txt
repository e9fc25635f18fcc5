dogfight_library(SOURCES json_line.c observation.c observation_json.c outside_pilot.c
                 USES protocol_files protocol_snapshot shared_platform_cli shared_platform_loop)
