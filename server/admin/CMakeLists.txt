dogfight_library(
    SOURCES admin.c chat.c dispatch.c host_thread.c people.c queue.c words.c
            access_file.c access_list.c ban_time.c kept_lists.c list_commands.c
            options.c rounds.c settings.c settings_warnings.c
            topic_bans.c
            topic_door.c
            topic_chat.c
            topic_files.c
            topic_help.c
            topic_kicks.c
            topic_ladder.c
            topic_match.c
            topic_mutes.c
            topic_players.c
            topic_recent.c
            topic_settings.c
            topic_staff.c
            topic_status.c
            topic_votes.c vote.c people_page.c
    USES protocol_files server_host server_ladder shared_platform_settings)
