dogfight_program(dogfight-bots SOURCES crowd.c main.c
                 USES client_autopilot protocol_files protocol_loop)
