dogfight_library(
    SOURCES archive.c assist.c asteroids.c audit.c bot.c bot_view.c checksums.c craft.c damage.c
            flight.c guns.c input.c landing.c lead.c match.c referee.c rules.c seating.c solo.c
            spawn.c state.c system.c world.c
    USES shared_physics)
