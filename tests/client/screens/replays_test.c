/* The list of replays, cutting one, and saving pictures. */
#include <uv.h>

#include "server/core/control.h"
#include "server/record/recorder.h"
#include "tests/client/screens/desk.h"
#include "tests/net/rig.h"

static void copy_fixture(const char *name, const FilePath *to)
{
    static char bytes[1 << 18];
    FILE *file = file_open(path_format("%s/%s", FIXTURES, name).text, &(Error){""});
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    ck_assert(feof(file));
    fclose(file);
    const FilePath folder = path_parent(to);
    ck_assert(folder_create(&folder, &(Error){""}) && file_write(to, bytes, size, &(Error){""}));
}

static void await_notice(Desk desk, const char *words)
{
    while (strstr(desk.shell->notices.lines[0].text, words) == NULL) {
        uv_sleep(1);
        desk_frame(desk);
    }
}

START_TEST(a_summary_names_the_winner_of_the_last_round_that_ended)
{
    const FilePath path = in_scratch("rounds.replay");
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = 3;
    def.server.asteroid_count = 0;
    def.server.rules.round =
        (RoundRules){.warm_up_ticks = 30, .time_limit_ticks = 120, .results_ticks = 120};
    Rig *rig = rig_create(&def);
    const Guest *ada = rig_add_client(rig, (ClientDef){.name = "Ada"}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 5));
    const uint64_t first_tick = rig_world(rig)->tick;
    Recorder *recorder = recorder_create(rig->server);
    ck_assert(recorder_start(recorder, &path, &(Error){""}));
    rig_run(rig, 1);
    rig_world(rig)->seats[guest_seat(ada)].score = 3;
    while (rig_world(rig)->round.number == 1) {
        rig_run(rig, 0.5);
    }
    rig_run(rig, 0.5);
    recorder_destroy(recorder);

    const ReplaySummary summary = replay_summarise(path.text);
    ck_assert_str_eq(summary.mode.text, "Deathmatch");
    ck_assert_str_eq(summary.players, "Ada and 2 bots");
    ck_assert_str_eq(summary.outcome, "Ada won");
    ck_assert_double_eq_tol(summary.duration_s,
                            (double)(rig_world(rig)->tick - first_tick) * TICK_SECONDS, 1e-9);
    rig_destroy(rig);
}
END_TEST

START_TEST(a_replay_follows_the_player_or_else_a_person_though_they_join_late)
{
    const FilePath path = in_scratch("late.replay");
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = 4;
    def.server.asteroid_count = 0;
    Rig *rig = rig_create(&def);
    rig_run(rig, 0.2);
    Recorder *recorder = recorder_create(rig->server);
    ck_assert(recorder_start(recorder, &path, &(Error){""}));
    rig_run(rig, 0.2);
    rig_add_client(rig, (ClientDef){.name = "Ada"}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 5));
    rig_run(rig, 0.2);
    rig_add_client(rig, (ClientDef){.name = "Bo"}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 5));
    rig_run(rig, 0.5);
    recorder_destroy(recorder);
    rig_destroy(rig);

    const char *const watchers_and_watched[][2] = {{"Bo", "Bo"}, {"Cy", "Ada"}};
    for (size_t i = 0; i < COUNT_OF(watchers_and_watched); i++) {
        const Desk desk = desk_open();
        snprintf(desk.shell->preferences.name, NAME_SIZE, "%s", watchers_and_watched[i][0]);
        desk_drop(desk, &path);
        const ReplayScreen *screen = &desk.screens->replay;
        while (playback_time(screen->playback) <
               playback_info(screen->playback)->duration_s - 0.1) {
            desk_frame(desk);
        }
        ck_assert_str_eq(roster_name(playback_roster(screen->playback), screen->watcher.followed),
                         watchers_and_watched[i][1]);

        /* Before either has joined, there are only bots to follow. */
        playback_seek(screen->playback, 0.05);
        desk_frame(desk);
        ck_assert(playback_roster(screen->playback).seats[screen->watcher.followed].bot);

        /* A pilot who was chosen is found again after a seek to before they came. */
        const double end_s = playback_info(screen->playback)->duration_s - 0.1;
        playback_seek(screen->playback, end_s);
        int presses = 6;
        do {
            desk_press(desk, GLFW_KEY_T);
            desk_frame(desk);
        } while (strcmp(roster_name(playback_roster(screen->playback), screen->watcher.followed),
                        "Bo") != 0 &&
                 --presses > 0);
        playback_seek(screen->playback, 0.05);
        desk_frame(desk);
        playback_seek(screen->playback, end_s);
        desk_frame(desk);
        ck_assert_str_eq(roster_name(playback_roster(screen->playback), screen->watcher.followed),
                         "Bo");
        desk_close(desk);
    }
}
END_TEST

START_TEST(the_list_reads_only_the_replays_in_view)
{
    const Desk desk = desk_open();
    const FilePath released =
        path_format("%s/replays/released.replay", desk.shell->data_folder.text);
    copy_fixture("format-1.replay", &released);
    for (int i = 0; i < 200; i++) {
        fclose(file_create(
            path_format("%s/replays/%03d.replay", desk.shell->data_folder.text, i).text));
    }
    ReplayPicker *picker = &desk.screens->menu.replays;
    replay_picker_open(picker, desk.shell);
    ck_assert_uint_eq(picker->replays.count, 201);
    while (!file_is_same(replay_picker_selection(picker), &released)) {
        picker->place.selected++;
    }
    const ListedReplay *selected = &picker->replays.items[picker->place.selected];
    desk_frame(desk);
    ck_assert(!selected->summarised); /* no frame waits for it */
    while (!selected->summarised) {
        uv_sleep(1);
        desk_frame(desk);
    }
    ck_assert_str_eq(selected->summary.mode.text, "Deathmatch");
    ck_assert_str_eq(selected->summary.players, "4 bots");
    uint32_t read = 0;
    for (const ListedReplay *it = picker->replays.items; it < picker->replays.items + 201; it++) {
        read += it->summarised;
        if (it->summarised && it != selected) {
            ck_assert_str_eq(it->summary.problem.message, "not a Dogfight replay");
        }
    }
    ck_assert_uint_eq(read, 9);
    desk_close(desk);
}
END_TEST

START_TEST(the_keys_cut_a_replay_into_new_files)
{
    const Desk desk = desk_open();
    const FilePath source = in_scratch("2031.round.replay");
    copy_fixture("format-1.replay", &source);
    const uint64_t size = file_size(&source);
    desk_drop(desk, &source);
    desk_press(desk, GLFW_KEY_P);
    desk_press(desk, GLFW_KEY_K);
    await_notice(desk, "first mark");
    playback_seek(desk.screens->replay.playback, 1);
    desk_press(desk, GLFW_KEY_LEFT_BRACKET);
    playback_seek(desk.screens->replay.playback, 2.5);
    desk_press(desk, GLFW_KEY_RIGHT_BRACKET);
    const char *const names[] = {"2031_cut.replay", "2031_cut_2.replay"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        desk_press(desk, GLFW_KEY_K);
        await_notice(desk, names[i]);
        const ReplaySummary summary = replay_summarise(
            path_format("%s/replays/%s", desk.shell->data_folder.text, names[i]).text);
        ck_assert(summary.readable && summary.is_cut);
        ck_assert_double_eq_tol(summary.duration_s, 1.5, 1e-9);
    }
    ck_assert_uint_eq(file_size(&source), size);
    desk_close(desk);
}
END_TEST

START_TEST(marks_that_meet_are_refused_and_one_that_is_removed_is_told)
{
    const Desk desk = desk_open();
    const FilePath source = in_scratch("marked.replay");
    copy_fixture("format-1.replay", &source);
    desk_drop(desk, &source);
    desk_press(desk, GLFW_KEY_P);
    const char *notice = desk.shell->notices.lines[0].text;
    playback_seek(desk.screens->replay.playback, 1);
    desk_press(desk, GLFW_KEY_LEFT_BRACKET);
    desk_press(desk, GLFW_KEY_RIGHT_BRACKET);
    assert_contains(notice, "too short");
    desk_press(desk, GLFW_KEY_K);
    assert_contains(notice, "Not saved");
    playback_seek(desk.screens->replay.playback, 2);
    desk_press(desk, GLFW_KEY_LEFT_BRACKET);
    assert_contains(notice,
                    "The end mark was before this, so it is removed. The cut runs from 0:02");
    assert_contains(notice, "the replay’s end");
    desk_close(desk);
}
END_TEST

static bool add_picture(Desk desk, Error *error)
{
    const Picture picture = {memory_allocate(5 * 3, 3), 5, 3};
    return exports_add_picture(&desk.shell->exports, &desk.shell->data_folder, picture, error);
}

START_TEST(pictures_never_replace_one_another_and_a_failure_is_told)
{
    const Desk desk = desk_open();
    desk_press(desk, GLFW_KEY_F12);
    ck_assert(desk.shell->wants_picture);
    const FilePath folder = path_format("%s/pictures", desk.shell->data_folder.text);
    fclose(file_create(folder.text));
    Error error;
    ck_assert(add_picture(desk, &error));
    await_notice(desk, "Not saved");
    assert_contains(desk.shell->notices.lines[0].text, "pictures");
    ck_assert(file_remove(&folder, &error));

    for (int i = 0; i < MOST_EXPORTS; i++) {
        ck_assert(add_picture(desk, &error));
    }
    ck_assert(!add_picture(desk, &error));
    for (ExportNews news; exports_next_news(&desk.shell->exports, true, &news);) {
        ck_assert_msg(news.saved, "%s", news.failure.message);
    }
    FileList files = {0};
    folder_list(&folder, ".png", &files);
    ck_assert_uint_eq(files.count, MOST_EXPORTS);
    free(files.items);
    desk_close(desk);
}
END_TEST

TEST_MAIN(a_summary_names_the_winner_of_the_last_round_that_ended,
          a_replay_follows_the_player_or_else_a_person_though_they_join_late,
          the_list_reads_only_the_replays_in_view, the_keys_cut_a_replay_into_new_files,
          marks_that_meet_are_refused_and_one_that_is_removed_is_told,
          pictures_never_replace_one_another_and_a_failure_is_told)
