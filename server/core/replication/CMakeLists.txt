dogfight_library(SOURCES channel.c coded.c digest.c digest_crafts.c feed.c queue.c throttle.c
                         topic_asteroids.c topic_crafts.c topic_incidents.c
                 USES protocol_snapshot protocol_transport)
