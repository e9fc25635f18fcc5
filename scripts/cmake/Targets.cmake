# One target per folder, named after it: shared/math is shared_math.

# Stops the build if a source includes a header from a folder that the target does not use, so
# that dependencies keep pointing one way.
function(dogfight_check_includes target sources uses)
    set(allowed ${target})
    foreach(source IN LISTS sources) # a subfolder of its sources is its own
        if(source MATCHES "^([a-z0-9_]+)/")
            list(APPEND allowed ${target}_${CMAKE_MATCH_1})
        endif()
    endforeach()
    foreach(used IN LISTS uses)
        if(TARGET ${used})
            get_property(inherited TARGET ${used} PROPERTY DOGFIGHT_FOLDERS)
            list(APPEND allowed ${inherited})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(TARGET ${target} PROPERTY DOGFIGHT_FOLDERS ${allowed})

    file(GLOB headers *.h)
    list(FILTER sources EXCLUDE REGEX "^/|^[A-Za-z]:") # generated files have absolute paths
    foreach(source IN LISTS sources headers)
        file(STRINGS "${source}" includes REGEX "^#include \"(client|protocol|server|shared)/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include \"(.*)/[^/]*\".*" "\\1" folder "${line}")
            string(REPLACE "/" "_" owner "${folder}")
            if(NOT owner IN_LIST allowed)
                message(SEND_ERROR "${source} includes ${folder}, which ${target} does not use")
            endif()
        endforeach()
    endforeach()
endfunction()

function(dogfight_configure_target target sources uses)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE ${DOGFIGHT_STRICT_WARNINGS})
    target_link_libraries(${target} PUBLIC ${uses})
    dogfight_check_includes(${target} "${sources}" "${uses}")
endfunction()

function(dogfight_folder_target result)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE "/" "_" target "${folder}")
    set(${result} ${target} PARENT_SCOPE)
endfunction()

# dogfight_library(SOURCES file... USES target...)
function(dogfight_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;USES")
    dogfight_folder_target(target)
    add_library(${target} STATIC ${arg_SOURCES})
    dogfight_configure_target(${target} "${arg_SOURCES}" "${arg_USES}")
endfunction()

# dogfight_program(name SOURCES file... USES target...) leaves bin/name in the build folder.
function(dogfight_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    dogfight_folder_target(target)
    add_executable(${target} ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    target_compile_definitions(${target} PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
    dogfight_optimise_whole(${target})
    if(WIN32)
        dogfight_add_resources(${target} ${name})
    endif()
    dogfight_configure_target(${target} "${arg_SOURCES}" "${arg_USES}")
endfunction()
