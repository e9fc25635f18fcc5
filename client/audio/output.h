/* Keeps the game's sound on the system's default device, as headsets come and go. OpenAL Soft stays
 * with the device that it opened, so a thread watches for a change and prepares the new one. */
#pragma once

#include "client/audio/audio.h"

typedef struct AudioOutput AudioOutput;

/* Opens the audio on the default device, or leaves it silent until there is one. */
AudioOutput *audio_output_open(Audio *audio);

/* Once a frame. It never waits for a device. Hums carry on; short sounds are cut off. */
void audio_output_follow(AudioOutput *output, Audio *audio);

void audio_output_close(AudioOutput *output, Audio *audio);
