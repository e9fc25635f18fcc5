/* Which votes players may call, and how they are decided. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PROPOSAL_KICK,
    PROPOSAL_MODE,
    PROPOSAL_NEXT,
    PROPOSAL_KIND_COUNT
} ProposalKind;

typedef struct {
    bool allows[PROPOSAL_KIND_COUNT];
    uint32_t quorum_percent;
    double time_s;
    double cooldown_s;
} VoteSettings;
