dogfight_library(SOURCES channel.c coded.c frame.c frame_crafts.c replicator.c queue.c throttle.c
                         topic_asteroids.c topic_crafts.c topic_incidents.c topic_objectives.c
                 USES protocol_transport protocol_versions)
