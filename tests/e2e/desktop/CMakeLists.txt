add_executable(witness witness.c)
target_link_libraries(witness PRIVATE client_core shared_platform_cli)
target_compile_options(witness PRIVATE ${DOGFIGHT_WARNINGS})

add_library(tests_window STATIC ../../support/test_window.c)
target_link_libraries(tests_window PUBLIC client_render PkgConfig::GLFW)
target_compile_options(tests_window PUBLIC ${DOGFIGHT_WARNINGS})

add_executable(seams seams.c)
target_link_libraries(seams PRIVATE tests_window)

add_executable(ground ground.c)
target_link_libraries(ground PRIVATE tests_scenes tests_window)

add_library(slow_system MODULE slow_system.c)
target_compile_definitions(slow_system PRIVATE _GNU_SOURCE)
target_compile_options(slow_system PRIVATE ${DOGFIGHT_WARNINGS})

set(tests building classes drawing first_start flying hangar invites keys menus names nearby refusals shipyard sound triggers waiting)
if(GLFW_VERSION VERSION_GREATER_EQUAL 3.4) # the first to choose Wayland when it is there
    list(APPEND tests wayland)
endif()
foreach(test IN LISTS tests)
    dogfight_e2e(${test})
    # Drawing in software takes every core it can get.
    set_tests_properties(e2e/desktop/${test} PROPERTIES PROCESSORS 2 SKIP_RETURN_CODE 77)
endforeach()
