if(DOGFIGHT_FULL_TESTS)
    dogfight_e2e(trixie)
    set_tests_properties(e2e/debian/trixie PROPERTIES PROCESSORS 2 COST 600 TIMEOUT 2400)
endif()
