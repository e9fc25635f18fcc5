add_subdirectory(tools)
add_subdirectory(soak)
add_subdirectory(hosting)
add_subdirectory(program)
