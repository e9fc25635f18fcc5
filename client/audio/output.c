#include "client/audio/output.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "shared/base/memory.h"

#define LOOK_INTERVAL_NS 1000000000

enum {
    DEVICE_NAME_SIZE = 512
};

struct AudioOutput {
    uv_thread_t thread;
    uv_mutex_t mutex;
    uv_cond_t signal;

    /* Under the mutex. The watcher offers an Audio, and the game leaves its old one in exchange. */
    Audio exchange;
    bool offered, stopping;

    /* The watcher's. */
    ALCdevice *playing;
    char default_name[DEVICE_NAME_SIZE];
    int device_count;
};

/* Sound libraries narrate their search for a device on standard error, which is for our errors. */
static ALCdevice *open_quietly(void)
{
    FILE *sink = tmpfile();
    const int errors = sink != NULL ? dup(STDERR_FILENO) : -1;
    if (errors >= 0) {
        dup2(fileno(sink), STDERR_FILENO);
    }
    ALCdevice *device = alcOpenDevice(NULL);
    if (errors >= 0) {
        dup2(errors, STDERR_FILENO);
        close(errors);
    }
    if (sink != NULL) {
        fclose(sink);
    }
    return device;
}

/* True if the default is another than at the last look, or a device has come to end a silence. */
static bool look_at_devices(AudioOutput *output)
{
    /* Only asking for the list makes it ask the system again. */
    int count = 0;
    for (const char *name = alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
         name != NULL && *name != '\0'; name += strlen(name) + 1) {
        count++;
    }
    const char *found = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    const char *name = found != NULL ? found : "";
    const bool changed = strncmp(name, output->default_name, DEVICE_NAME_SIZE - 1) != 0 ||
                         (output->playing == NULL && count > output->device_count);
    snprintf(output->default_name, DEVICE_NAME_SIZE, "%s", name);
    output->device_count = count;
    return changed;
}

static bool is_unplugged(ALCdevice *device)
{
    ALCint connected = ALC_TRUE;
    if (device != NULL) {
        alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    }
    return !connected;
}

static void change_device(AudioOutput *output, ALCdevice *device)
{
    /* The mix leaves headroom, and the limiter is for a peak that it did not foresee. */
    static const ALCint ATTRIBUTES[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    Audio audio;
    audio_open(&audio, device, ATTRIBUTES, uv_hrtime());
    if (audio.context != NULL) {
        music_stream_keep_fed(audio.music, audio.context);
    }
    output->playing = device;
    alcSetThreadContext(NULL);

    uv_mutex_lock(&output->mutex);
    output->exchange = audio;
    output->offered = true;
    while (output->offered && !output->stopping) {
        uv_cond_wait(&output->signal, &output->mutex);
    }
    audio = output->exchange;
    uv_mutex_unlock(&output->mutex);
    audio_close(&audio);
}

/* False once it is time to stop. */
static bool wait_for_next_look(AudioOutput *output)
{
    uv_mutex_lock(&output->mutex);
    if (!output->stopping) {
        uv_cond_timedwait(&output->signal, &output->mutex, LOOK_INTERVAL_NS);
    }
    const bool stopping = output->stopping;
    uv_mutex_unlock(&output->mutex);
    return !stopping;
}

static void watch(void *context)
{
    AudioOutput *output = context;
    change_device(output, output->playing);
    while (wait_for_next_look(output)) {
        if (look_at_devices(output) || is_unplugged(output->playing)) {
            change_device(output, alcOpenDevice(NULL));
        }
    }
}

AudioOutput *audio_output_open(void)
{
    if (getenv("ALSOFT_LOGLEVEL") == NULL) {
        uv_os_setenv("ALSOFT_LOGLEVEL", "0"); /* or each look for a missing device is a line */
    }
    AudioOutput *output = memory_allocate(1, sizeof *output);
    output->playing = open_quietly();
    look_at_devices(output);
    if (uv_mutex_init(&output->mutex) != 0 || uv_cond_init(&output->signal) != 0 ||
        uv_thread_create(&output->thread, watch, output) != 0) {
        abort();
    }
    return output;
}

void audio_output_follow(AudioOutput *output, Audio *audio)
{
    uv_mutex_lock(&output->mutex);
    if (output->offered) {
        const Audio old = *audio;
        *audio = output->exchange;
        alcSetThreadContext(audio->context);
        output->exchange = old;
        output->offered = false;
        uv_cond_signal(&output->signal);
    }
    uv_mutex_unlock(&output->mutex);
}

void audio_output_close(AudioOutput *output, Audio *audio)
{
    uv_mutex_lock(&output->mutex);
    output->stopping = true;
    uv_cond_signal(&output->signal);
    uv_mutex_unlock(&output->mutex);
    uv_thread_join(&output->thread);
    uv_cond_destroy(&output->signal);
    uv_mutex_destroy(&output->mutex);
    free(output);
    audio_close(audio);
}
