add_executable(burst burst.c)
target_link_libraries(burst PRIVATE protocol_datagram)
target_compile_options(burst PRIVATE ${DOGFIGHT_WARNINGS})

foreach(test addresses burst garbage match noise)
    dogfight_e2e(${test})
endforeach()
set_tests_properties(e2e/network/addresses e2e/network/burst PROPERTIES SKIP_RETURN_CODE 77)
