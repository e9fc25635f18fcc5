foreach(test commands configuring descriptors files run_script)
    dogfight_e2e(${test})
endforeach()
