if(WIN32)
    set(font_finder dwrite)
else()
    dogfight_find_library(FONTCONFIG fontconfig)
    set(font_finder PkgConfig::FONTCONFIG)
endif()
dogfight_find_library(FREETYPE freetype2)
dogfight_library(
    SOURCES announcements.c backlog.c canvas.c feed.c font.c form.c key_hints.c labels.c list.c
        pad_hints.c system_fonts_${DOGFIGHT_SYSTEM}.c text.c text_field.c typefaces.c widgets.c
    USES client_input client_render protocol_wire ${font_finder} PkgConfig::FREETYPE)
