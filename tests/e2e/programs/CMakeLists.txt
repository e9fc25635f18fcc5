foreach(test commands configuring descriptors duel files run_script ships)
    dogfight_e2e(${test})
endforeach()
