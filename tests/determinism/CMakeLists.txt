add_executable(rich_match rich_match.c)
target_link_libraries(rich_match PRIVATE tests_scenes)
dogfight_optimise_whole(rich_match)

# This build, with whatever compiler and flags it was given.
file(STRINGS expected.txt expected)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS expected.txt)
add_test(NAME determinism/this_build COMMAND rich_match)
set_tests_properties(determinism/this_build PROPERTIES
    PASS_REGULAR_EXPRESSION "^${expected}\n$")

if(WIN32)
    return()
endif()

set(libraries base math ship physics game)
list(TRANSFORM libraries REPLACE "(.+)" "$<TARGET_FILE:shared_\\1>")
add_test(NAME determinism/exact_imports
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/exact_imports.sh" ${libraries})

# These make their own builds, so a sanitized run has nothing to add to them.
if(DOGFIGHT_SANITIZE)
    return()
endif()

function(add_same_bits name)
    add_test(NAME determinism/${name}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/same_bits.sh" ${ARGN} ${DOGFIGHT_EXACT_FLAGS})
endfunction()

set(compilers gcc)
if(DOGFIGHT_FULL_TESTS)
    list(APPEND compilers clang)
    # Armv8.3 has the fused complex multiply that compilers like to use for quaternions.
    add_same_bits(aarch64 aarch64-linux-gnu-gcc -O3 -march=armv8.3-a -static)
    set_tests_properties(determinism/aarch64 PROPERTIES ENVIRONMENT RUNNER=qemu-aarch64)
endif()

foreach(compiler IN LISTS compilers)
    add_same_bits(${compiler}_O0 ${compiler} -O0)
    add_same_bits(${compiler}_O3 ${compiler} -O3)
    add_same_bits(${compiler}_native ${compiler} -O3 -march=native)
endforeach()
