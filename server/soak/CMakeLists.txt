dogfight_library(
    SOURCES actions.c black_box.c checks.c conduct.c convergence.c designs.c faults.c heap.c report.c schedule.c
            seed_run.c soak.c soak_command.c
    USES client_autopilot server_admin server_record server_tools shared_platform_loop)
target_compile_definitions(server_soak PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}"
    DOGFIGHT_BUILD="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}, $<CONFIG>$<$<BOOL:${DOGFIGHT_SANITIZE}>: with sanitizers>")
