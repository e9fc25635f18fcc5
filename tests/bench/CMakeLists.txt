add_executable(bench_ships ships.c)
target_link_libraries(bench_ships PRIVATE tests_scenes)
