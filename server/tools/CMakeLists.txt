dogfight_library(SOURCES output.c ship_command.c simulate_command.c verify_command.c warnings.c
                 USES shared_platform_cli protocol_files protocol_replay)
target_compile_definitions(server_tools PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
