file(GLOB embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
list(APPEND embedded "${PROJECT_SOURCE_DIR}/docs/notices.txt")

# Releases of fonts-inter differ in both the folder and the format.
foreach(weight Medium SemiBold)
    find_file(DOGFIGHT_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf REQUIRED
        NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts)
    configure_file("${DOGFIGHT_FONT_${weight}}" Inter-${weight} COPYONLY)
    list(APPEND embedded "${CMAKE_CURRENT_BINARY_DIR}/Inter-${weight}")
endforeach()

set(table "${CMAKE_CURRENT_BINARY_DIR}/table.c")
set(embed "${PROJECT_SOURCE_DIR}/scripts/cmake/Embed.cmake")
add_custom_command(OUTPUT "${table}" DEPENDS ${embedded} "${embed}" VERBATIM
    COMMENT "Embedding the shaders and the font"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${table}" "-DFILES=${embedded}" -P "${embed}")

dogfight_library(SOURCES assets.c "${table}")
