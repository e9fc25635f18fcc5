# They unzip what scripts/windows/pack made, and play it against the Linux build in build/.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(shell shell_windows.c)
target_compile_options(shell PRIVATE ${DOGFIGHT_WARNINGS})
dogfight_add_resources(shell shell)

set(linux "${PROJECT_SOURCE_DIR}/build")
foreach(test building flying hosting meeting routers starting)
    dogfight_e2e(${test})
    set_tests_properties(e2e/windows/${test} PROPERTIES PROCESSORS 2 ENVIRONMENT
        "DOGFIGHT_BIN=${linux}/bin;TEST_BIN=${linux}/tests/e2e/desktop;WINDOWS_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
