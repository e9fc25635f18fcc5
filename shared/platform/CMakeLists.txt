# The operating system. The rest of shared/ never uses it, and so stays deterministic.
pkg_check_modules(UV REQUIRED IMPORTED_TARGET GLOBAL libuv)

add_subdirectory(cli)
add_subdirectory(disk)
add_subdirectory(loop)
add_subdirectory(settings)
