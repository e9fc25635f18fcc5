/* For tests of how a match is run: what a guest has been told, and a recording that must verify. */
#pragma once

#include "protocol/replay/verify.h"
#include "server/record/recorder.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

/* The notices and chat that have come since the last call, a line each. */
static inline const char *take_words(const Guest *guest)
{
    static char words[16 * CHAT_SIZE];
    size_t used = 0;
    words[0] = '\0';
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        if ((event.type == CLIENT_EVENT_NOTICE || event.type == CLIENT_EVENT_CHAT) &&
            used + CHAT_SIZE < sizeof words) {
            used += (size_t)snprintf(words + used, sizeof words - used, "%s\n", event.text);
        }
    }
    return words;
}

static inline Recorder *record_match(const Rig *rig)
{
    Recorder *recorder = recorder_create(rig->server);
    const FilePath path = path_format("%s/match.replay", scratch_folder());
    ck_assert(recorder_start(recorder, &path, &(Error){""}));
    return recorder;
}

static inline void assert_recording_verifies(Recorder *recorder)
{
    recorder_destroy(recorder);
    ReplayReader *reader =
        replay_open(path_format("%s/match.replay", scratch_folder()).text, &(Error){""});
    const Verification result = replay_verify(reader);
    ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);
    replay_close(reader);
}
