#include "protocol/versions/protocol.h"

const Protocol *protocol_of_version(uint32_t version)
{
    static const Protocol *const VERSIONS[NEWEST_PROTOCOL + 1] = {NULL, &PROTOCOL_1, &PROTOCOL_2};
    return version <= NEWEST_PROTOCOL ? VERSIONS[version] : NULL;
}
