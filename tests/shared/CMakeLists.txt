# GLPK gives the allocator's independent answer.
find_library(GLPK_LIBRARY glpk REQUIRED)

foreach(name math/matrix math/quat math/random math/trig)
    dogfight_test(${name})
endforeach()

dogfight_test(ship/allocator USES tests_scenes ${GLPK_LIBRARY})
foreach(name
        ship/airframe ship/articulation ship/classes ship/design ship/report
        physics/boundary physics/broad_phase physics/coasting physics/drift physics/hard_scenes
        physics/halting physics/hull physics/impact physics/kepler physics/resting
        game/assist game/belts game/bot game/damage game/disabling game/flight game/guidance
        game/hostile game/match game/missile game/objectives game/race game/ratings game/round
        game/state
        game/system game/tactics game/duel game/waves game/weapons)
    dogfight_test(${name} USES tests_scenes)
endforeach()

dogfight_test(base/utf8 USES shared_base)
dogfight_test(platform/files USES shared_platform_disk)
dogfight_test(platform/system_${DOGFIGHT_SYSTEM})
dogfight_test(platform/settings_file USES shared_platform_settings)
