dogfight_find_library(OPENAL openal)
dogfight_library(
    SOURCES arrangements.c audio.c bank.c composer.c hums.c music.c music_stream.c output.c pcm.c
        phrase.c recipes.c reverb.c synth.c voices.c
    USES shared_base shared_math PkgConfig::OPENAL PkgConfig::UV)
