dogfight_library(SOURCES cipher.c noise.c server_key.c USES protocol_identity protocol_wire)
