foreach(test garbage match)
    dogfight_e2e(${test})
endforeach()
