dogfight_library(SOURCES duel_command.c duel_pilots.c duel_replay.c duel_report.c output.c ship_command.c
                         ship_report.c simulate_command.c verify_command.c verify_rounds.c warnings.c
                 USES shared_platform_cli shared_platform_loop protocol_files protocol_pilot server_record)
target_compile_definitions(server_tools PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
