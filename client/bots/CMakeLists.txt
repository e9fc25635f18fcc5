dogfight_program(dogfight-bots SOURCES crowd.c main.c
                 USES client_autopilot protocol_files protocol_hub shared_platform_cli shared_platform_loop)
