dogfight_library(SOURCES design.c message.c terms.c welcome.c
                 USES protocol_identity protocol_wire shared_game)
