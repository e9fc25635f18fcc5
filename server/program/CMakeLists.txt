dogfight_program(dogfight-server SOURCES main.c USES server_hosting server_hub server_soak server_tools)
