#include "client/audio/music_stream.h"

#include <stdatomic.h>
#include <uv.h>

#include "client/audio/music.h"
#include "client/audio/synth.h"
#include "shared/base/memory.h"

enum {
    QUEUED_STEPS = 6, /* 0.8 s */
    FEEDING_INTERVAL_MS = 40
};

struct MusicStream {
    ALuint source;
    atomic_int mood;
    atomic_bool audible, stopping;
    ALCcontext *context; /* NULL if it has no thread */
    uv_thread_t thread;

    /* The feeder's. */
    Music *music;
    ALuint buffers[QUEUED_STEPS];
    int next_buffer;
    int16_t frames[MUSIC_STEP_FRAMES][2];
};

MusicStream *music_stream_create(uint64_t seed)
{
    MusicStream *stream = memory_allocate(1, sizeof *stream);
    stream->music = music_create(seed);
    alGenBuffers(QUEUED_STEPS, stream->buffers);
    alGenSources(1, &stream->source);
    alSourcei(stream->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE); /* it is mixed already */
    return stream;
}

void music_stream_destroy(MusicStream *stream)
{
    stream->stopping = true;
    if (stream->context != NULL) {
        uv_thread_join(&stream->thread);
    }
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(QUEUED_STEPS, stream->buffers);
    free(stream->music);
    free(stream);
}

void music_stream_direct(MusicStream *stream, Mood mood, double gain)
{
    alSourcef(stream->source, AL_GAIN, (float)gain);
    stream->mood = (int)mood;
    stream->audible = gain > 0;
}

static ALint source_value(const MusicStream *stream, ALenum name)
{
    ALint value = 0;
    alGetSourcei(stream->source, name, &value);
    return value;
}

void music_stream_feed(MusicStream *stream)
{
    if (!stream->audible) {
        return;
    }
    /* Asked first: one that ran dry after the unqueueing would play its old buffers again. */
    const bool playing = source_value(stream, AL_SOURCE_STATE) == AL_PLAYING;
    ALuint played[QUEUED_STEPS];
    alSourceUnqueueBuffers(stream->source, source_value(stream, AL_BUFFERS_PROCESSED), played);
    for (ALint queued = source_value(stream, AL_BUFFERS_QUEUED); queued < QUEUED_STEPS; queued++) {
        const ALuint buffer = stream->buffers[stream->next_buffer];
        stream->next_buffer = (stream->next_buffer + 1) % QUEUED_STEPS;
        music_render_step(stream->music, (Mood)stream->mood, stream->frames);
        alBufferData(buffer, AL_FORMAT_STEREO16, stream->frames, sizeof stream->frames,
                     SAMPLE_RATE);
        alSourceQueueBuffers(stream->source, 1, &buffer);
    }
    if (!playing) {
        alSourcePlay(stream->source);
    }
}

static void keep_feeding(void *context)
{
    MusicStream *stream = context;
    alcSetThreadContext(stream->context);
    for (; !stream->stopping; uv_sleep(FEEDING_INTERVAL_MS)) {
        music_stream_feed(stream);
    }
    alcSetThreadContext(NULL);
}

void music_stream_keep_fed(MusicStream *stream, ALCcontext *context)
{
    stream->context = context;
    if (uv_thread_create(&stream->thread, keep_feeding, stream) != 0) {
        abort();
    }
}
