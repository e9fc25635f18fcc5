/* One version of the protocol: how the messages and records that the cores know are put on its
 * wire. The cores have one model, and whatever an old version cannot say is made over here. */
#pragma once

#include "protocol/messages/describe.h"
#include "protocol/snapshot/incident.h"
#include "protocol/snapshot/inputs.h"
#include "protocol/snapshot/snapshot.h"

enum {
    OLDEST_PROTOCOL = 1,
    NEWEST_PROTOCOL = 2,
    /* A client of protocol 1 leaves unless the challenge's `rules` is this. */
    CHALLENGE_RULES = 1,
};

typedef struct {
    uint32_t version;

    /* The messages that differ between versions; NULL for those of protocol/messages. */
    Describe *messages[MESSAGE_UNKNOWN];

    /* A notice to follow the welcome, of what this version cannot show. False if there is none. */
    bool (*write_caveat)(const Welcome *welcome, char text[CHAT_SIZE]);

    /* If not, notices have to tell the score and the way to the objectives. */
    bool (*shows_mode)(Mode mode);

    void (*code_inputs)(BitStream *stream, InputBatch *batch);
    void (*code_header)(BitStream *stream, SnapshotHeader *header);
    RecordType (*code_record_type)(BitStream *stream, RecordType type);
    /* With whatever room the version leaves after one. */
    void (*code_incident)(BitStream *stream, Incident *incident, uint64_t snapshot_tick,
                          const Population *population);
    Extension *code_extension; /* after each craft and asteroid */
    bool has_objectives;       /* their records, and lists of scores */
    bool has_combat; /* missiles' records and a CombatStatus; else shots and notices stand in */
    bool has_social; /* people and votes; else notices tell how a vote stands */
} Protocol;

extern const Protocol PROTOCOL_1, PROTOCOL_2;

/* NULL for one that this build does not speak. */
const Protocol *protocol_of_version(uint32_t version);

static inline const Protocol *protocol_newest(void)
{
    return protocol_of_version(NEWEST_PROTOCOL);
}
