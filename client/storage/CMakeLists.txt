dogfight_library(
    SOURCES hangar.c known_servers.c match_setup.c preference_table.c preferences.c record_book.c
        records.c
    USES client_input shared_platform_disk protocol_files protocol_messages shared_platform_settings
        protocol_hub)
