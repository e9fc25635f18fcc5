add_executable(sparring_partner sparring_partner.c)
target_link_libraries(sparring_partner PRIVATE client_autopilot shared_platform_cli)
target_compile_options(sparring_partner PRIVATE ${DOGFIGHT_WARNINGS})

if(NOT DOGFIGHT_FULL_TESTS)
    return()
endif()

dogfight_e2e(build)
set_tests_properties(e2e/release/build PROPERTIES FIXTURES_SETUP release PROCESSORS 2)
foreach(test bots extended game network stored)
    dogfight_e2e(${test})
    set_tests_properties(e2e/release/${test} PROPERTIES FIXTURES_REQUIRED release)
endforeach()
set_tests_properties(e2e/release/extended e2e/release/game e2e/release/stored
                     PROPERTIES PROCESSORS 2)
set_tests_properties(e2e/release/network PROPERTIES SKIP_RETURN_CODE 77)
