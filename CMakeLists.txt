cmake_minimum_required(VERSION 3.22)
project(Dogfight VERSION 0.1.0 LANGUAGES C)

option(DOGFIGHT_CLIENT "Build the desktop client, which needs GLFW and glad" ON)
option(DOGFIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DOGFIGHT_BENCH "Build the benchmark that needs ODE, Bullet and a C++ compiler" OFF)
option(DOGFIGHT_FUZZ "Build the libFuzzer targets; needs clang and DOGFIGHT_SANITIZE" OFF)
option(DOGFIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(DOGFIGHT_FULL_TESTS "Add the tests that need other compilers, git, root or a chroot" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(scripts/cmake/Compiler.cmake)
include(scripts/cmake/Targets.cmake)
include(scripts/cmake/Libraries.cmake)

add_subdirectory(shared)
add_subdirectory(protocol)
# The client hosts with these four, and the server's soak runs clients.
add_subdirectory(server/core)
add_subdirectory(server/record)
add_subdirectory(server/status)
add_subdirectory(server/host)
add_subdirectory(client)
add_subdirectory(server)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

include(scripts/cmake/Install.cmake)
