# The language, the flags that keep results bit-identical, the warnings and the sanitizers.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# Assertions guard against our own bugs and cost little, so optimised builds keep them.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g")

# gcc 12's vectoriser fuses multiplies and adds in spite of -ffp-contract=off, so it is off too.
# Without errno, sqrt is one instruction; its result is the same.
set(DOGFIGHT_EXACT_FLAGS -ffp-contract=off -fno-tree-vectorize -fno-math-errno)
add_compile_options(${DOGFIGHT_EXACT_FLAGS})

# uv.h needs POSIX declarations that strict C17 hides.
add_compile_definitions(_POSIX_C_SOURCE=200809L)

# Chooses between NAME_posix.c and NAME_windows.c.
if(WIN32)
    set(DOGFIGHT_SYSTEM windows)
    include("${CMAKE_CURRENT_LIST_DIR}/Windows.cmake")
else()
    set(DOGFIGHT_SYSTEM posix)
endif()

# Inlining across files is worth a tenth of a tick. Each object also holds ordinary code, so that
# only the targets that are given to this function take the time to link that way.
if(NOT CMAKE_C_COMPILER_ID STREQUAL GNU OR NOT CMAKE_BUILD_TYPE STREQUAL Release OR WIN32)
    set(DOGFIGHT_WHOLE_PROGRAM OFF)
endif()
if(DOGFIGHT_WHOLE_PROGRAM)
    add_compile_options(-flto -ffat-lto-objects)
    add_link_options(-fno-lto)
endif()
function(dogfight_optimise_whole target)
    if(DOGFIGHT_WHOLE_PROGRAM)
        # Only a plain -flto cancels the -fno-lto above; =auto then shares the work among cores.
        target_link_options(${target} PRIVATE -flto -flto=auto ${DOGFIGHT_EXACT_FLAGS})
    endif()
endfunction()

set(DOGFIGHT_WARNINGS -Wall -Wextra -Wshadow -Wformat=2 -Wvla)
if(DOGFIGHT_WERROR)
    list(APPEND DOGFIGHT_WARNINGS -Werror)
endif()
set(DOGFIGHT_STRICT_WARNINGS ${DOGFIGHT_WARNINGS}
    -Wpedantic -Wconversion -Wcast-qual -Wmissing-prototypes -Wstrict-prototypes
    -Wundef -Wwrite-strings)
if(WIN32) # MinGW's isfinite has a branch for floats, which draws this even when it is not taken
    list(APPEND DOGFIGHT_STRICT_WARNINGS -Wno-float-conversion)
endif()

if(DOGFIGHT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(DOGFIGHT_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread -g1)
    add_link_options(-fsanitize=thread)
endif()

if(DOGFIGHT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
