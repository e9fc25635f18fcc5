dogfight_find_library(JANSSON jansson)

dogfight_library(
    SOURCES json_fields.c json_file.c scenario_body.c scenario_file.c scenario_frame.c
            ship_file.c ship_folder.c
    USES shared_game shared_platform_disk PkgConfig::JANSSON)
