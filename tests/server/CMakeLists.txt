add_subdirectory(hosting)
add_subdirectory(record)
add_subdirectory(soak)
