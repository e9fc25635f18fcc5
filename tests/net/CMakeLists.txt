add_library(tests_rig STATIC drills.c fight.c joining.c relay.c rig.c samples.c staging.c truth.c
                             wiring.c witness.c)
target_link_libraries(tests_rig PUBLIC client_autopilot server_core)
target_compile_options(tests_rig PUBLIC ${DOGFIGHT_WARNINGS})

add_executable(netcode netcode.c)
target_link_libraries(netcode PRIVATE tests_rig)
