/* Keeps most of a second of music queued on an OpenAL source. */
#pragma once

#include <stdint.h>

#include "client/audio/mood.h"
#include "client/audio/openal.h"

typedef struct MusicStream MusicStream;

/* Both need the calling thread to have the context. It is silent until it is directed. */
MusicStream *music_stream_create(uint64_t seed);
void music_stream_destroy(MusicStream *stream);

/* It never waits. The gain changes at once, and at 0 nothing is synthesised. */
void music_stream_direct(MusicStream *stream, Mood mood, double gain);

/* Refills the queue. It is for a loopback device, which plays only when it is asked to. */
void music_stream_feed(MusicStream *stream);

/* For a real device: a thread feeds it from now on, so that no slow frame can starve it. */
void music_stream_keep_fed(MusicStream *stream, ALCcontext *context);
