add_subdirectory(base)
add_subdirectory(math)
add_subdirectory(ship)
