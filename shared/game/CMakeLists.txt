file(GLOB modes RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS modes/*.c)
dogfight_library(
    SOURCES archive.c assist.c asteroids.c audit.c bot.c bot_view.c checksums.c craft.c damage.c
            flight.c guns.c input.c landing.c lead.c limp.c match.c referee.c round.c rules.c
            score.c seating.c solo.c spawn.c state.c steering.c system.c world.c ${modes}
    USES shared_physics)
