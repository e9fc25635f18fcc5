/* Keeps the game's sound on the system's default device, as headsets come and go. OpenAL Soft stays
 * with the device that it opened, so a thread watches for a change and prepares the new one. */
#pragma once

#include "client/audio/audio.h"

typedef struct AudioOutput AudioOutput;

/* Opens the default device. The thread synthesises the sounds, so the game starts without them. */
AudioOutput *audio_output_open(void);

/* Once a frame, on an Audio that begins zeroed. It never waits for a device. At a change, hums
 * carry on, short sounds are cut off, and the music starts afresh. */
void audio_output_follow(AudioOutput *output, Audio *audio);

void audio_output_close(AudioOutput *output, Audio *audio);
