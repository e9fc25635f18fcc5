/* OpenAL Soft, with its extensions. */
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>
