add_library(tests_rig STATIC drills.c fight.c flood.c joining.c range.c relay.c rig.c samples.c
                             staging.c stock_enet.c table.c truth.c wiretap.c wiring.c witness.c)
target_link_libraries(tests_rig PUBLIC client_autopilot server_core)
target_compile_options(tests_rig PUBLIC ${DOGFIGHT_WARNINGS})

if(NOT WIN32)
    add_executable(netcode netcode.c objectives.c)
    target_link_libraries(netcode PRIVATE tests_rig shared_platform_cli)
    target_link_options(netcode PRIVATE LINKER:--wrap=objective_code)

    add_executable(netcost netcost.c twin.c)
    target_link_libraries(netcost PRIVATE tests_rig server_record shared_platform_cli)
    target_link_options(netcost PRIVATE LINKER:--wrap=world_step,--wrap=calloc,--wrap=realloc)

    add_executable(record_conversation record_conversation.c)
    target_link_libraries(record_conversation PRIVATE tests_rig)
endif()

foreach(name admission authority classes combat conversation faults play targets versions)
    dogfight_test(${name} USES tests_rig)
endforeach()

dogfight_test(future USES client_replay server_record tests_rig)
target_sources(test_net_future PRIVATE future.c)
target_link_options(test_net_future PRIVATE LINKER:--wrap=protocol_of_version)
dogfight_test(modes USES tests_rig)
target_sources(test_net_modes PRIVATE objectives.c)
target_link_options(test_net_modes PRIVATE LINKER:--wrap=objective_code)
dogfight_test(missiles USES client_replay server_record tests_rig)
dogfight_test(leaving USES server_record tests_rig)
dogfight_test(names USES tests_rig)
dogfight_test(crowd USES tests_rig)
