add_subdirectory(files)
add_subdirectory(query)
add_subdirectory(settings)
dogfight_test(wire/wire USES protocol_snapshot)
