# The operating system. The rest of shared/ never uses it, and so stays deterministic.
# Where systems differ, a header has two sources: NAME_posix.c and NAME_windows.c.
dogfight_find_library(UV libuv)

add_subdirectory(cli)
add_subdirectory(disk)
add_subdirectory(process)
add_subdirectory(loop)
add_subdirectory(settings)
