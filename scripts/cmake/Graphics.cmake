# What only the desktop client needs: GLFW, stb, and an OpenGL loader that glad generates.

pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET GLOBAL glfw3>=3.3)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
target_compile_definitions(PkgConfig::GLFW INTERFACE GLFW_INCLUDE_NONE)

# Without --reproducible, glad downloads the specification.
find_program(DOGFIGHT_GLAD glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h" VERBATIM
    COMMENT "Generating the OpenGL 3.3 loader"
    COMMAND "${DOGFIGHT_GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions=
        --out-path "${glad_folder}" c)
add_library(glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
