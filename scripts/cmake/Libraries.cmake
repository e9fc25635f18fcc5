# Finding the system's libraries.

find_package(PkgConfig REQUIRED)

# Stops with one line, which scripts/lib/setup.sh picks out. CMake does not wrap an indented one.
function(dogfight_lacks what)
    message(FATAL_ERROR " Dogfight needs ${what}")
endfunction()

# dogfight_find_library(NAME module...) makes the first pkg-config module that is there the target
# PkgConfig::NAME. A module may carry a least version, as in glfw3>=3.3.
function(dogfight_find_library name)
    pkg_search_module(${name} QUIET ${ARGN})
    if(NOT ${name}_FOUND)
        list(JOIN ARGN " or " modules)
        dogfight_lacks("the library ${modules}, which pkg-config finds missing or too old")
    endif()
    # Debian 13's msgpack-c gives its headers' folder as "include", and CMake refuses a relative one.
    list(FILTER ${name}_INCLUDE_DIRS INCLUDE REGEX "^(/|[A-Za-z]:)")
    add_library(PkgConfig::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(PkgConfig::${name} INTERFACE ${${name}_INCLUDE_DIRS})
    target_compile_options(PkgConfig::${name} INTERFACE ${${name}_CFLAGS_OTHER})
    target_link_libraries(PkgConfig::${name} INTERFACE
        ${${name}_LINK_LIBRARIES} ${${name}_LDFLAGS_OTHER})
endfunction()

dogfight_find_library(MSGPACK msgpack-c msgpack) # renamed in version 6
