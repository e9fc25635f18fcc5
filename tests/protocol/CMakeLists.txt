add_subdirectory(files)
add_subdirectory(query)
add_subdirectory(replay)
add_subdirectory(settings)
