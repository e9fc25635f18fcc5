#include <stdatomic.h>

#include "server/core/control.h"
#include "server/record/recorder.h"
#include "server/record/round_files.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

enum {
    LIMIT_BYTES = 150000
};

static Rig *rig;
static Recorder *recorder;
static FilePath folder;
static _Thread_local int own_removals;
static atomic_int removals;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(file_remove) __real_file_remove, __wrap_file_remove;

/* To see which thread removes files. */
bool __wrap_file_remove(const FilePath *path, Error *error)
{
    own_removals++;
    removals++;
    return __real_file_remove(path, error);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void start(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = 4;
    def.server.asteroid_count = 100;
    rig = rig_create(&def);
    recorder = recorder_create(rig->server);
    folder = path_format("%s/rounds", scratch_folder());
    ck_assert(recorder_keep_rounds(recorder, &folder, LIMIT_BYTES, &(Error){""}));
    removals = own_removals = 0;
}

static void play_round(void)
{
    const uint32_t number = rig_world(rig)->round.number;
    for (int i = 0; rig_world(rig)->round.number == number; i++) {
        recorder_update(recorder);
        if (i == 12) {
            server_end_round(rig->server);
        }
        rig_run(rig, 0.25);
    }
}

static uint32_t count_files(const char *ending)
{
    FileList files = {0};
    folder_list(&folder, ending, &files);
    free(files.items);
    return files.count;
}

static void play_until_a_round_is_removed(void)
{
    for (int round = 0; removals == 0; round++) {
        ck_assert_int_lt(round, 1000);
        play_round();
    }
}

START_TEST(a_round_that_someone_looked_in_on_outlasts_those_of_bots)
{
    start();
    recorder_update(recorder);
    rig_run(rig, 1);
    Guest *guest = rig_add_spectator(rig, GOOD_LINK);
    rig_run(rig, 1);
    recorder_update(recorder);
    client_leave(guest->client);
    rig_run(rig, 1);
    play_until_a_round_is_removed();
    recorder_destroy(recorder);
    ck_assert_uint_ge(count_files(".bots.round.replay"), 1);
    ck_assert_uint_eq(count_files(".round.replay") - count_files(".bots.round.replay"), 1);
    rig_destroy(rig);
}

START_TEST(bots_take_no_room_from_people)
{
    start();
    static char bytes[LIMIT_BYTES - 100];
    const FilePath old = path_format("%s/2020-01-01_00-00-00.round.replay", folder.text);
    ck_assert(file_write(&old, bytes, sizeof bytes, &(Error){""}));
    play_until_a_round_is_removed();
    recorder_destroy(recorder);
    ck_assert(file_exists(&old) && count_files(".round.replay") == 1);
    rig_destroy(rig);
}

START_TEST(the_thread_of_the_tick_removes_no_files)
{
    start();
    play_until_a_round_is_removed();
    ck_assert_int_eq(own_removals, 0);
    recorder_destroy(recorder);
    rig_destroy(rig);
}

START_TEST(a_round_that_someone_renamed_in_capitals_is_never_removed)
{
    const RoundFolder rounds = {.path = path_format("%s", scratch_folder()), .limit_bytes = 1};
    const FilePath ours = path_format("%s/old.round.replay", rounds.path.text);
    const FilePath theirs = path_format("%s/FINAL.ROUND.REPLAY", rounds.path.text);
    char bytes[10] = {0};
    Error error;
    ck_assert(file_write(&ours, bytes, sizeof bytes, &error) &&
              file_write(&theirs, bytes, sizeof bytes, &error));
    ck_assert(round_files_prune(&rounds, &error));
    ck_assert(!file_exists(&ours) && file_exists(&theirs));
}

TEST_MAIN(a_round_that_someone_renamed_in_capitals_is_never_removed,
          a_round_that_someone_looked_in_on_outlasts_those_of_bots, bots_take_no_room_from_people,
          the_thread_of_the_tick_removes_no_files)
