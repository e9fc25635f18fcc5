file(GLOB folders RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS bot/*.c modes/*.c)
dogfight_library(
    SOURCES archive.c assist.c asteroids.c audit.c belts.c bot.c bot_view.c boulders.c
            checksums.c craft.c credit.c damage.c disabling.c duel.c duel_series.c
            flight.c guidance.c guns.c input.c landing.c lead.c
            limp.c lock.c match.c missiles.c point_defence.c ratings.c referee.c round.c rules.c
            score.c seating.c shots.c sight.c solo.c spawn.c state.c steering.c system.c terminal.c
            world.c ${folders}
    USES shared_physics)
