dogfight_library(SOURCES asteroid_field.c blend.c client.c clock.c effects.c inbox.c known_arena.c
                         missiles.c nearby.c news.c people.c prediction.c replica.c scene.c
                         session.c track.c
                 USES protocol_transport protocol_versions PkgConfig::UV)
