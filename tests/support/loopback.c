#include "tests/support/loopback.h"

#include <assert.h>
#include <uv.h>

Loopback loopback_open(Volumes volumes)
{
    // clang-format off
    static const ALCint ATTRIBUTES[] = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT,     ALC_FLOAT_SOFT,
        ALC_FREQUENCY,            SAMPLE_RATE,
        ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,
        0};
    // clang-format on
    uv_os_setenv("ALSOFT_DRIVERS", "null");
    Loopback loopback = {.volumes = volumes};
    audio_open(&loopback.audio, alcLoopbackOpenDeviceSOFT(NULL), ATTRIBUTES, 1);
    assert(loopback.audio.context != NULL);
    return loopback;
}

void loopback_close(Loopback *loopback)
{
    audio_close(&loopback->audio);
    free(loopback->heard.items);
}

Excerpt loopback_frame(Loopback *loopback, double frame_s)
{
    const uint32_t first = loopback->heard.count;
    const uint32_t count = (uint32_t)scalar_round(frame_s * SAMPLE_RATE);
    audio_end_frame(&loopback->audio, loopback->volumes, frame_s);
    music_stream_feed(loopback->audio.music);
    LIST_RESERVE(loopback->heard, first + count);
    alcRenderSamplesSOFT(loopback->audio.device, loopback->heard.items + first, (ALCsizei)count);
    loopback->heard.count += count;
    if (alGetError() != AL_NO_ERROR) {
        abort();
    }
    return loopback_since(loopback, first);
}

Excerpt loopback_since(const Loopback *loopback, uint32_t first)
{
    return (Excerpt){loopback->heard.items + first, loopback->heard.count - first};
}
