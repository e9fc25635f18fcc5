dogfight_find_library(JANSSON jansson)

dogfight_library(
    SOURCES input_object.c json_fields.c json_file.c scenario_body.c scenario_file.c scenario_frame.c
            ship_code.c ship_file.c ship_folder.c ship_packing.c
    USES protocol_wire shared_game shared_platform_disk PkgConfig::JANSSON PkgConfig::SODIUM)
