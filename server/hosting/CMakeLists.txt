pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)
dogfight_library(
    SOURCES admin.c admin_client.c admin_players.c admin_port.c agones.c announce.c ban_file.c
            bans.c host.c http.c log.c pages.c queries.c settings.c vitals.c words.c
    USES protocol_files protocol_loop protocol_query protocol_settings server_record
         PkgConfig::MICROHTTPD)
target_compile_definitions(server_hosting PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
