dogfight_library(SOURCES describe.c describe_design.c describe_match.c terms.c
                 USES protocol_identity protocol_reckoning protocol_wire shared_game)
