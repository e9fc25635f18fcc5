dogfight_library(
    SOURCES hangar.c preference_table.c preferences.c
    USES client_input protocol_disk protocol_files protocol_messages protocol_settings
        protocol_transport)
