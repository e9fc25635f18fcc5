dogfight_library(
    SOURCES bot_fleet.c career.c exports.c hangar.c hangar_edit.c hangar_scan.c id_set.c
        known_servers.c match_setup.c preference_table.c preferences.c record_book.c records.c search.c
    USES client_input shared_platform_disk protocol_files protocol_messages shared_platform_settings
        protocol_hub protocol_replay shared_platform_loop stb PkgConfig::UTF8PROC)
