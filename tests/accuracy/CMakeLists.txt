add_executable(accuracy collisions.c main.c orbits.c rotation.c)
target_link_libraries(accuracy PRIVATE tests_scenes shared_platform_cli)
add_test(NAME accuracy COMMAND accuracy --seeds 3)
