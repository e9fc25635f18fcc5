foreach(test commands files run_script)
    dogfight_e2e(${test})
endforeach()
