add_subdirectory(replication)
dogfight_find_library(UTF8PROC libutf8proc)
dogfight_library(
    SOURCES admission.c announcer.c ballot.c bots.c call_signs.c connections.c dispatch.c
            event_log.c ignore_list.c input_buffer.c leaderboard_feed.c ledger.c load.c names.c
            observers.c pause.c player_log.c player_report.c publisher.c raiders.c ready_up.c
            requests.c results.c roster.c rotator.c round_json.c round_plan.c running.c
            scoreboard.c script_runner.c seats.c server.c shutdown.c snapshot_batch.c social.c
            stand_ins.c statistician.c
    USES server_core_replication shared_platform_loop PkgConfig::JANSSON PkgConfig::UTF8PROC)
