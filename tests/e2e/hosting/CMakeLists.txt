add_executable(sidecar sidecar.c)
target_link_libraries(sidecar PRIVATE PkgConfig::MICROHTTPD)
target_compile_options(sidecar PRIVATE ${DOGFIGHT_WARNINGS})

add_executable(player player.c)
target_link_libraries(player PRIVATE client_autopilot protocol_hub shared_platform_loop)
target_compile_options(player PRIVATE ${DOGFIGHT_WARNINGS})

foreach(test admin agones blocking classes evening json leaderboard moderating modes observing
             running settings sharing stopping typing)
    dogfight_e2e(${test})
endforeach()
if(DOGFIGHT_FULL_TESTS)
    dogfight_e2e(fail2ban)
    set_tests_properties(e2e/hosting/fail2ban PROPERTIES SKIP_RETURN_CODE 77)
    dogfight_e2e(metrics)
    dogfight_e2e(packages)
endif()
