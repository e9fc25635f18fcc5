foreach(test codes commands configuring descriptors duel files pilots run_script ships)
    dogfight_e2e(${test})
endforeach()
