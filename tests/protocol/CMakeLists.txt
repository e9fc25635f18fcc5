add_subdirectory(files)
add_subdirectory(query)
dogfight_test(wire/wire USES protocol_snapshot)
