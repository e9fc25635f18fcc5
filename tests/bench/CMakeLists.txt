foreach(name balance costliest replays ships)
    add_executable(bench_${name} ${name}.c)
    target_link_libraries(bench_${name} PRIVATE client_replay server_record tests_rig tests_scenes)
endforeach()

if(UNIX)
    add_executable(bench_hub hub.c)
    target_link_libraries(bench_hub PRIVATE server_hub tests_rig)
endif()

# ODE and Bullet are for comparison only; scripts/bench installs them.
if(DOGFIGHT_BENCH)
    enable_language(CXX)
    pkg_check_modules(RIVALS REQUIRED IMPORTED_TARGET ode bullet)
    add_executable(bench_speed battle.c bullet.cpp chart.c field.c ode.c ours.c speed.c)
    target_link_libraries(bench_speed PRIVATE
        shared_platform_cli tests_rig tests_scenes PkgConfig::RIVALS)
endif()
