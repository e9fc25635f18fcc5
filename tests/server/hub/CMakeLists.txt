add_library(tests_town STATIC town.c)
target_link_libraries(tests_town PUBLIC server_hub tests_couple)

foreach(name bounds meeting)
    dogfight_test(${name} USES tests_town)
endforeach()
