dogfight_library(SOURCES caller.c connector.c directory.c hub_line.c hub_message.c invite.c
                         registrar.c
                 USES protocol_query protocol_transport)

set(DOGFIGHT_HUB "" CACHE STRING "A hub to build in, as HOST or HOST:PORT")
set_source_files_properties(invite.c PROPERTIES COMPILE_DEFINITIONS DOGFIGHT_HUB="${DOGFIGHT_HUB}")
