dogfight_find_library(CHECK check)

add_library(tests_support STATIC support/suite.c)
target_link_libraries(tests_support PUBLIC PkgConfig::CHECK shared_math shared_platform_process)
target_compile_options(tests_support PUBLIC ${DOGFIGHT_WARNINGS})

add_library(tests_scenes STATIC
    support/bot_match.c support/designs.c support/hostile_match.c support/scene.c)
target_link_libraries(tests_scenes PUBLIC protocol_files shared_platform_disk)
target_compile_options(tests_scenes PUBLIC ${DOGFIGHT_WARNINGS})

if(DOGFIGHT_CLIENT)
    add_library(tests_sound STATIC support/loopback.c support/meter.c support/sound_scene.c)
    target_link_libraries(tests_sound PUBLIC client_flight tests_scenes)
    target_compile_options(tests_sound PUBLIC ${DOGFIGHT_WARNINGS})
endif()

# dogfight_test(path USES target...) makes path_test.c a Check program and a test named for its
# place under tests/, such as shared/math/quat.
function(dogfight_test path)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}/${path}")
    string(REPLACE "/" "_" target "test_${name}")
    add_executable(${target} ${path}_test.c)
    target_link_libraries(${target} PRIVATE tests_support ${arg_USES})
    target_compile_definitions(${target} PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
    if(WIN32) # for paths in UTF-8
        dogfight_add_resources(${target} ${target})
    endif()
    add_test(NAME ${name} COMMAND ${target})
endfunction()

add_subdirectory(net) # first, for its rig
add_subdirectory(shared)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(accuracy)
add_subdirectory(determinism)
add_subdirectory(e2e)
if(NOT WIN32)
    add_subdirectory(fuzz)
    add_subdirectory(bench)
endif()
