dogfight_program(dogfight SOURCES controllers.c main.c options.c profile.c window.c USES client_screens protocol_cli protocol_loop)
