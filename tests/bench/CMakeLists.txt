foreach(name balance modes)
    add_executable(bench_${name} ${name}.c tally.c)
    target_link_libraries(bench_${name} PRIVATE tests_rig tests_scenes)
endforeach()

foreach(name costliest race replays ships)
    add_executable(bench_${name} ${name}.c)
    target_link_libraries(bench_${name} PRIVATE client_replay server_record tests_rig tests_scenes)
endforeach()

add_executable(bench_ladder ladder.c)
target_link_libraries(bench_ladder PRIVATE server_ladder_sqlite)

add_executable(bench_survival survival.c)
target_link_libraries(bench_survival PRIVATE shared_platform_cli tests_rig)

add_executable(bench_designs
    designs/bouts.c designs/genome.c designs/main.c designs/pool.c designs/report.c
    designs/search.c designs/shipwright.c designs/slipway.c)
target_link_libraries(bench_designs PRIVATE protocol_files shared_platform_cli tests_rig)
target_compile_definitions(bench_designs PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
# Too few duels to meet the targets, but every stage runs and every row is printed.
add_test(NAME bench/designs COMMAND bench_designs --class heavy --rounds 1 --designs 1 --fresh 1 --duels 1)
set_tests_properties(bench/designs PROPERTIES PASS_REGULAR_EXPRESSION "gun wall.*Hard against.*A duel")

if(UNIX)
    add_executable(bench_hub hub.c)
    target_link_libraries(bench_hub PRIVATE server_hub tests_rig)
endif()

if(DOGFIGHT_CLIENT)
    add_executable(bench_builder builder.c)
    target_link_libraries(bench_builder PRIVATE client_screens_builder tests_rig tests_scenes)

    add_executable(bench_sound sound.c)
    target_link_libraries(bench_sound PRIVATE shared_platform_cli tests_rig tests_sound)

    add_executable(bench_views views.c)
    target_link_libraries(bench_views PRIVATE
        client_flight shared_platform_cli tests_scenes tests_window)
endif()

# ODE and Bullet are for comparison only; scripts/bench installs them.
if(DOGFIGHT_BENCH)
    enable_language(CXX)
    pkg_check_modules(RIVALS REQUIRED IMPORTED_TARGET ode bullet)
    add_executable(bench_speed battle.c bullet.cpp chart.c field.c ode.c ours.c speed.c)
    target_link_libraries(bench_speed PRIVATE
        shared_platform_cli tests_rig tests_scenes PkgConfig::RIVALS)
    dogfight_optimise_whole(bench_speed)
endif()
