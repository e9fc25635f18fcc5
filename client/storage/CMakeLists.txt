dogfight_library(
    SOURCES hangar.c known_servers.c preference_table.c preferences.c
    USES client_input shared_platform_disk protocol_files protocol_messages shared_platform_settings
        protocol_hub)
