# What only the desktop client needs: GLFW, stb, and an OpenGL loader that glad generates.

dogfight_find_library(GLFW glfw3>=3.3)
target_compile_definitions(PkgConfig::GLFW INTERFACE GLFW_INCLUDE_NONE)

# Upstream's stb is headers alone, which hold their own implementations.
find_path(DOGFIGHT_STB stb_image_write.h PATH_SUFFIXES stb)
if(NOT DOGFIGHT_STB)
    dogfight_lacks("stb's headers, and stb_image_write.h was not found")
endif()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/stb.c" CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
add_library(stb STATIC "${PROJECT_BINARY_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${DOGFIGHT_STB}")
target_compile_options(stb PRIVATE -fno-sanitize=all) # its overflows are not ours to mend
target_link_libraries(stb PUBLIC m)

# glad cannot print its version, but only glad 2 has --merge.
find_program(DOGFIGHT_GLAD glad NO_CACHE)
execute_process(COMMAND "${DOGFIGHT_GLAD}" --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT DOGFIGHT_GLAD)
    dogfight_lacks("glad 2 for the game, and found none: pipx install glad2")
elseif(NOT glad_help MATCHES "--merge")
    dogfight_lacks("glad 2 for the game, and ${DOGFIGHT_GLAD} is older: pipx install glad2")
endif()

# Without --reproducible, glad downloads the specification.
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h" VERBATIM
    COMMENT "Generating the OpenGL 3.3 loader"
    COMMAND "${DOGFIGHT_GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions=
        --out-path "${glad_folder}" c)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
