# dogfight_e2e(path) makes the script path.sh a test named for its place under tests/.
function(dogfight_e2e path)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}/${path}")
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${path}.sh")
    # The cost starts them before the short tests, which then fill the gaps at the end.
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 COST 30
        ENVIRONMENT "DOGFIGHT_BIN=${PROJECT_BINARY_DIR}/bin;TEST_BIN=${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

if(WIN32)
    add_subdirectory(windows)
    return()
endif()

add_subdirectory(programs)
add_subdirectory(network)
add_subdirectory(hosting)
add_subdirectory(hub)
add_subdirectory(replays)
if(DOGFIGHT_CLIENT)
    add_subdirectory(desktop)
    add_subdirectory(release)
    add_subdirectory(debian)
endif()
