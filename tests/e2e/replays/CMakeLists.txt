foreach(test recording soak)
    dogfight_e2e(${test})
endforeach()
