# The operating system. The rest of shared/ never uses it, and so stays deterministic.
dogfight_find_library(UV libuv)

add_subdirectory(cli)
add_subdirectory(disk)
add_subdirectory(loop)
add_subdirectory(settings)
