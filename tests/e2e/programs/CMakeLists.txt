foreach(test commands descriptors files run_script)
    dogfight_e2e(${test})
endforeach()
