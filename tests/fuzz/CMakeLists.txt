# scripts/fuzz builds and runs these. Other builds only compile them, so that they cannot rot.
add_library(tests_shortcuts OBJECT shortcuts.c)
target_link_libraries(tests_shortcuts PUBLIC tests_rig)
target_link_options(tests_shortcuts INTERFACE
    LINKER:--wrap=crypto_sign_verify_detached,--wrap=airframe_reserve,--wrap=throttle_create)

add_library(tests_puppets STATIC puppets.c)
target_link_libraries(tests_puppets PUBLIC tests_rig)
target_link_options(tests_puppets INTERFACE LINKER:--wrap=world_create)

add_executable(fuzz_seeds seeds.c)
target_link_libraries(fuzz_seeds PRIVATE protocol_files protocol_hub server_record tests_couple
                                         tests_puppets tests_shortcuts)
add_custom_target(fuzzers DEPENDS fuzz_seeds)

# dogfight_fuzzer(name target...) makes name.c the program targets/name.
function(dogfight_fuzzer name)
    if(DOGFIGHT_FUZZ)
        add_executable(fuzz_${name} ${name}.c)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES
            OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/targets")
    else()
        add_library(fuzz_${name} OBJECT ${name}.c)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE tests_shortcuts ${ARGN})
    add_dependencies(fuzzers fuzz_${name})
endfunction()

dogfight_fuzzer(admin server_hosting tests_puppets)
dogfight_fuzzer(datagrams tests_couple)
dogfight_fuzzer(from_client tests_puppets)
dogfight_fuzzer(hub tests_town)
dogfight_fuzzer(query server_status)
dogfight_fuzzer(scenario protocol_files)
dogfight_fuzzer(settings server_hosting)
dogfight_fuzzer(ship_code protocol_files)

if(NOT DOGFIGHT_CLIENT)
    return()
endif()

add_library(tests_viewer STATIC viewer.c)
target_link_libraries(tests_viewer PUBLIC client_screens)
target_compile_options(tests_viewer PUBLIC ${DOGFIGHT_WARNINGS})
dogfight_fuzzer(from_server tests_viewer)
dogfight_fuzzer(replay tests_viewer)
dogfight_fuzzer(ship tests_viewer)
dogfight_fuzzer(snapshot tests_puppets tests_viewer)

# libFuzzer learns an input's magic values by tracing comparisons. Code that only computes, draws or
# packs bits has none to teach it, and the tracing would double its time.
if(DOGFIGHT_FUZZ)
    set(untraced -fno-sanitize-coverage=trace-cmp)
    foreach(target shared_base shared_game shared_math shared_physics shared_ship
                   protocol_reckoning protocol_snapshot server_core_replication
                   client_flight client_hud client_render client_ui client_view)
        target_compile_options(${target} PRIVATE ${untraced})
    endforeach()
    set_source_files_properties("${PROJECT_SOURCE_DIR}/shared/platform/cli/nearest.c"
        TARGET_DIRECTORY shared_platform_cli PROPERTIES COMPILE_OPTIONS ${untraced})
endif()
