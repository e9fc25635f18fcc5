dogfight_find_library(MICROHTTPD libmicrohttpd)
dogfight_library(
    SOURCES admin.c admin_bans.c admin_client.c admin_players.c admin_port.c admin_queue.c agones.c
            ban_file.c ban_time.c bans.c dedicated.c http.c log.c metrics.c pages.c results_file.c
            round_json.c settings.c settings_warnings.c words.c
    USES protocol_files shared_platform_loop shared_platform_settings server_host
         PkgConfig::MICROHTTPD)
target_compile_definitions(server_hosting PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
