add_library(tests_couple STATIC couple.c)
target_link_libraries(tests_couple PUBLIC tests_rig)

foreach(name bounds connecting encryption)
    dogfight_test(${name} USES tests_couple)
endforeach()
