# PkgConfig::MSGPACK, whose module was renamed in version 6.

find_package(PkgConfig REQUIRED)
pkg_search_module(MSGPACK REQUIRED msgpack-c msgpack)

# Debian 13's module gives its folders as "include" and "lib", which CMake refuses as relative. The
# compiler searches the real ones unasked.
list(FILTER MSGPACK_INCLUDE_DIRS INCLUDE REGEX "^(/|[A-Za-z]:)")
add_library(PkgConfig::MSGPACK INTERFACE IMPORTED GLOBAL)
target_include_directories(PkgConfig::MSGPACK INTERFACE ${MSGPACK_INCLUDE_DIRS})
target_link_libraries(PkgConfig::MSGPACK INTERFACE ${MSGPACK_LINK_LIBRARIES})
