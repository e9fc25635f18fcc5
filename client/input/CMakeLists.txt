dogfight_library(SOURCES actions.c controllers.c helm.c input.c keys.c xinput_${DOGFIGHT_SYSTEM}.c
                 USES client_view shared_game PkgConfig::GLFW)
