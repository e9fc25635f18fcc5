# What MinGW-w64 needs to make programs for Windows 10 and later, in MSYS2 or from Linux.

# C99's printf, not Microsoft's; files over 2 GB; and as few of windows.h's names as will do.
add_compile_definitions(
    _WIN32_WINNT=0x0A00 __USE_MINGW_ANSI_STDIO=1 _FILE_OFFSET_BITS=64 WIN32_LEAN_AND_MEAN NOGDI)

# ENet must be linked in (enet_hook_windows.c), so all that can be is. The stack is Linux's size.
set(PKG_CONFIG_ARGN --static)
set(CMAKE_FIND_LIBRARY_SUFFIXES .a .dll.a)
add_link_options(-static LINKER:--stack,8388608)

enable_language(RC)

# Gives a program its icon, version and manifest.
function(dogfight_add_resources target name)
    set(folder "${PROJECT_SOURCE_DIR}/scripts/windows")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
    string(REPLACE dogfight Dogfight description "${name}")
    string(REPLACE - " " description "${description}")
    configure_file("${folder}/program.rc.in" "${script}" @ONLY)
    set_property(SOURCE "${script}" PROPERTY OBJECT_DEPENDS
        "${folder}/dogfight.ico" "${folder}/program.manifest")
    target_sources(${target} PRIVATE "${script}")
endfunction()
