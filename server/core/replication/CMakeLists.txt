dogfight_library(
    SOURCES channel.c commentary.c craft_rota.c directions.c frame.c frame_crafts.c frame_missiles.c
            queue.c record_cache.c replicator.c throttle.c topic_asteroids.c topic_crafts.c
            topic_incidents.c topic_missiles.c topic_objectives.c warnings.c
    USES protocol_transport protocol_versions)
