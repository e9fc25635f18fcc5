dogfight_find_library(MICROHTTPD libmicrohttpd)
dogfight_library(
    SOURCES admin_client.c admin_port.c agones.c dedicated.c forget_command.c http.c
            leaderboard_page.c log.c metrics.c pages.c results_file.c
    USES server_admin server_ladder_sqlite PkgConfig::MICROHTTPD)
target_compile_definitions(server_hosting PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
