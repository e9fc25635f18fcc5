file(GLOB modes RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS modes/*.c)
set(bot bot/evasion.c bot/gunnery.c bot/pit_stop.c bot/tactics.c)
dogfight_library(
    SOURCES archive.c assist.c asteroids.c audit.c bot.c bot_view.c checksums.c craft.c credit.c
            damage.c disabling.c duel.c flight.c guns.c input.c landing.c lead.c limp.c lock.c
            match.c missiles.c point_defence.c referee.c round.c rules.c score.c seating.c shots.c
            sight.c solo.c spawn.c state.c steering.c system.c terminal.c world.c ${bot} ${modes}
    USES shared_physics)
