dogfight_program(dogfight SOURCES keepalive.c main.c options.c profile.c window.c
                 USES client_screens shared_platform_cli shared_platform_loop)
set_target_properties(client_desktop PROPERTIES WIN32_EXECUTABLE ON) # it opens no console
