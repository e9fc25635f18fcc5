/* Renders the game's mix to a WAV file, checks its levels, and times what sound costs. */
#include <errno.h>
#include <string.h>

#include "client/audio/music.h"
#include "shared/platform/cli/command.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"
#include "tests/support/sound_scene.h"

#define PROGRAM "scripts/bench sound"
#define ACT_S 25.6 /* twelve bars */
#define FRAME_S (1.0 / 60)

enum {
    TIMED_STEPS = 900 /* of music: two minutes */
};

static double decibels(double amplitude)
{
    return 20 * log10(amplitude);
}

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> (8 * i) & 0xff), file);
    }
}

static bool write_wav(const char *path, Excerpt excerpt, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return error_set(error, "cannot create %s: %s", path, strerror(errno));
    }
    fputs("RIFF", file);
    put(file, 36 + 4 * excerpt.count, 4);
    fputs("WAVEfmt ", file);
    put(file, 16, 4);              /* the size of what follows */
    put(file, 1, 2);               /* integers */
    put(file, 2, 2);               /* channels */
    put(file, SAMPLE_RATE, 4);     /* frames a second */
    put(file, 4 * SAMPLE_RATE, 4); /* bytes a second */
    put(file, 4, 2);               /* bytes a frame */
    put(file, 16, 2);              /* bits a sample */
    fputs("data", file);
    put(file, 4 * excerpt.count, 4);
    for (uint32_t i = 0; i < 2 * excerpt.count; i++) {
        put(file, (uint16_t)synth_quantise(excerpt.frames[i / 2].sides[i % 2]), 2);
    }
    const bool failed = ferror(file) != 0;
    return (fclose(file) == 0 && !failed) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

/* Returns the share of a core that the costliest act took. */
static double play_acts(Loopback *loopback)
{
    double most = 0;
    printf("| Scene | Loudness, LUFS | Peak, dB | Offset, dB | Clicks | Share of a core |\n"
           "|---|---|---|---|---|---|\n");
    for (Act act = 0; act < ACT_COUNT; act++) {
        const double start_s = cpu_seconds();
        const Excerpt excerpt = sound_scene_play(loopback, act, ACT_S, FRAME_S);
        const double share = (cpu_seconds() - start_s) / ACT_S;
        const Levels levels = meter_levels(excerpt);
        printf("| %s | %.1f | %.1f | %.0f | %u | %.1f%% |\n", ACT_NAMES[act], levels.lufs,
               decibels(levels.peak), decibels(levels.offset), meter_clicks(excerpt), 100 * share);
        most = scalar_max(most, share);
    }
    return most;
}

static double music_share_of_core(void)
{
    static int16_t frames[MUSIC_STEP_FRAMES][2];
    Music *music = music_create(1);
    const double start_s = cpu_seconds();
    for (int step = 0; step < TIMED_STEPS; step++) {
        music_render_step(music, MOOD_COMBAT, frames);
    }
    free(music);
    return (cpu_seconds() - start_s) * SAMPLE_RATE / (TIMED_STEPS * MUSIC_STEP_FRAMES);
}

static void judge(Excerpt whole, double opening_s, double costliest)
{
    const Levels levels = meter_levels(whole);
    const uint32_t clicks = meter_clicks(whole);
    const double music = music_share_of_core();
    table_begin("sound");
    table_row("Highest peak, with no limiter", "under 0 dB", levels.clipped == 0, "%.1f dB",
              decibels(levels.peak));
    table_row("Clicks, the changes of scene included", "none", clicks == 0, "%u", clicks);
    table_row("Synthesis at the start, on its own thread", "under 500 ms", opening_s < 0.5,
              "%.0f ms", 1000 * opening_s);
    table_row("The music of a fight", "under 2% of a core", music < 0.02, "%.1f%%", 100 * music);
    table_row("All sound in the costliest scene", "under 10% of a core", costliest < 0.1, "%.1f%%",
              100 * costliest);
}

int main(int argc, char **argv)
{
    const char *path = NULL;
    uint32_t music_percent = 0;
    const Option options[] = {
        {"out", "FILE", "the WAV to write", .text = &path, .fallback = "sound.wav"},
        {"music", "N", "its volume", .count = &music_percent, .max = 100, .fallback = "100"},
    };
    const Command command = {.name = PROGRAM,
                             .version = "1",
                             .summary = "Renders the game's sound at full volume, and measures it.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    const double start_s = cpu_seconds();
    Loopback loopback = loopback_open((Volumes){1, music_percent / 100.0});
    const double opening_s = cpu_seconds() - start_s;
    const double costliest = play_acts(&loopback);
    judge(loopback_since(&loopback, 0), opening_s, costliest);
    Error error;
    status = write_wav(path, loopback_since(&loopback, 0), &error)
                 ? table_exit_status()
                 : command_fail(PROGRAM, EXIT_FAILURE, &error);
    loopback_close(&loopback);
    return status;
}
