dogfight_library(
    SOURCES canvas.c feed.c font.c form.c key_hints.c list.c text.c text_field.c widgets.c
    USES client_input client_render protocol_wire stb)
