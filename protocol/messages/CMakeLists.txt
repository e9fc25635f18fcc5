dogfight_library(SOURCES combat_stats.c describe.c describe_design.c describe_match.c leaderboard.c
                         bulletin.c describe_social.c terms.c
                 USES protocol_identity protocol_reckoning protocol_wire shared_game)
