#include "protocol/messages/terms.h"

const char *const REASON_NAMES[REASON_COUNT] = {
    [REASON_NONE] = "none",
    [REASON_LEFT] = "left",
    [REASON_UNREACHABLE] = "unreachable",
    [REASON_TIMED_OUT] = "timed_out",
    [REASON_INCOMPATIBLE] = "incompatible",
    [REASON_FULL] = "full",
    [REASON_BAD_PROOF] = "bad_proof",
    [REASON_BAD_DESIGN] = "bad_design",
    [REASON_TOO_OFTEN] = "too_often",
    [REASON_MALFORMED] = "malformed",
    [REASON_TOO_SLOW] = "too_slow",
    [REASON_SERVER_STOPPED] = "server_stopped",
    [REASON_BAD_PASSWORD] = "bad_password",
    [REASON_KICKED] = "kicked",
    [REASON_BANNED] = "banned",
    [REASON_NOT_ALLOWED] = "not_allowed",
    [REASON_RESERVED] = "reserved",
    [REASON_ADDRESS_FULL] = "address_full",
};

const char *const RANK_NAMES[RANK_COUNT] = {"player", "moderator", "admin", "console"};
