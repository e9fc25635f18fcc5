add_executable(short_lease short_lease.c)
target_link_libraries(short_lease PRIVATE server_host)
target_compile_options(short_lease PRIVATE ${DOGFIGHT_WARNINGS})

dogfight_e2e(inviting)
if(DOGFIGHT_FULL_TESTS)
    dogfight_e2e(routers)
    dogfight_e2e(upnp)
endif()
