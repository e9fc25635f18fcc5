dogfight_program(dogfight-server SOURCES host.c main.c USES protocol_loop server_core server_tools)
