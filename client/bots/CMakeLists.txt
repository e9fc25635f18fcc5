dogfight_program(dogfight-bots SOURCES crowd.c live_pilot.c main.c
                 USES client_autopilot protocol_files protocol_hub protocol_pilot
                      shared_platform_cli shared_platform_loop)
