dogfight_program(dogfight SOURCES main.c options.c window.c USES client_screens protocol_cli)
