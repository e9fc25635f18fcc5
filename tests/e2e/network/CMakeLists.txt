foreach(test addresses garbage match noise)
    dogfight_e2e(${test})
endforeach()
set_tests_properties(e2e/network/addresses PROPERTIES SKIP_RETURN_CODE 77)
