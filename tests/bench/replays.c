/* Records an hour of a default match with 16 ships, and prints what that costs, as in
 * docs/replays.md. It fails if a target is missed. */
#include <uv.h>

#include "client/replay/playback.h"
#include "server/record/recorder.h"
#include "tests/net/rig.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"

#define MINUTES 60

static double clock_s(void)
{
    return (double)uv_hrtime() / 1e9;
}

static Spread tick_times(Rig *rig, double minutes)
{
    Samples times_s = {0};
    for (int tick = 0; tick < minutes * 60 * TICKS_PER_SECOND; tick++) {
        const double start_s = clock_s();
        rig_run(rig, TICK_SECONDS);
        LIST_APPEND(times_s, clock_s() - start_s);
    }
    return samples_finish(&times_s);
}

int main(void)
{
    const FilePath path = path_format("/tmp/dogfight-bench-%d.replay", (int)uv_os_getpid());
    RigDef def = {.server = server_default_def()};
    def.server.bots = 16;
    Rig *rig = rig_create(&def);
    const Spread plain = tick_times(rig, 10);
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    if (!recorder_start(recorder, &path, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    const Spread recording = tick_times(rig, MINUTES);
    const double megabytes = (double)recorder_status(recorder).bytes / 1e6 / MINUTES;
    recorder_destroy(recorder);
    rig_destroy(rig);

    double start_s = clock_s();
    Playback *playback = playback_open(path.text, &error);
    const double open_s = clock_s() - start_s;
    Samples seeks_s = {0};
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        start_s = clock_s();
        playback_seek(playback, random_between(&random, 0, playback_info(playback)->duration_s));
        playback_scene(playback);
        LIST_APPEND(seeks_s, clock_s() - start_s);
    }
    const Spread seek = samples_finish(&seeks_s);
    playback_close(playback);
    file_remove(&path, &error);

    table_begin("An hour with 16 ships");
    table_row("Size", "at most 2 MB a minute", megabytes <= 2, "%.2f MB", megabytes);
    table_row("A tick while recording", "no stall", recording.p99 < TICK_SECONDS / 4,
              "%.2f ms at the mean and %.2f at the 99th percentile; %.2f and %.2f without",
              1000 * recording.mean, 1000 * recording.p99, 1000 * plain.mean, 1000 * plain.p99);
    table_row("Seeking", "under 1 s", seek.most < 1,
              "%.0f ms at the median, %.0f at worst; opening takes %.0f", 1000 * seek.median,
              1000 * seek.most, 1000 * open_s);
    return table_exit_status();
}
