# Cross-compiling for 64-bit Windows with MinGW-w64, against what scripts/windows/libraries built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix) # for libraries
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

get_filename_component(prefix "${CMAKE_CURRENT_LIST_DIR}/../../build-windows/libraries" ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH "${prefix}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
set(DOGFIGHT_STB /usr/include/stb CACHE PATH "Headers alone, so Linux's serve")
set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/wine")
