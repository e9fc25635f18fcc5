dogfight_library(SOURCES hub.c hub_command.c hub_pages.c hub_relay.c hub_survey.c
                         registry.c
                 USES protocol_hub server_hosting server_tools)
target_compile_definitions(server_hub PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
