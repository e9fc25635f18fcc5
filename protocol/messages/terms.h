/* The limits and named reasons that a server and its clients agree on. */
#pragma once

#include <stdint.h>

enum {
    CROWD_SIZE = 64, /* with more pilots than this, both sides send less, and less often */
    /* Bytes of UTF-8, with the terminator. */
    NAME_SIZE = 64,
    CHAT_SIZE = 256,
    REASON_TEXT_SIZE = 256,

    SEAT_GRACE_S = 60, /* how long a seat waits for a player whose connection was lost */
};

/* Leaves a double room for fractions of a tick. */
#define MAX_START_TICK (UINT64_C(1) << 40)

/* Why a connection was refused or ended. The numbers are on the wire: add at the end. */
typedef enum {
    REASON_NONE,
    REASON_LEFT,         /* the player chose to */
    REASON_UNREACHABLE,  /* no server answered */
    REASON_TIMED_OUT,    /* the other side fell silent */
    REASON_INCOMPATIBLE, /* no protocol version in common */
    REASON_FULL,
    REASON_BAD_PROOF,
    REASON_BAD_DESIGN,
    REASON_TOO_OFTEN, /* too many attempts to connect */
    REASON_MALFORMED,
    REASON_TOO_SLOW, /* reliable messages piled up */
    REASON_SERVER_STOPPED,
    REASON_BAD_PASSWORD, /* wrong, or none given */
    REASON_KICKED,
    REASON_BANNED,
    REASON_NOT_ALLOWED,  /* not on the allow list */
    REASON_RESERVED,     /* the places that are left are kept for others */
    REASON_ADDRESS_FULL, /* too many players share the address */
    REASON_COUNT
} Reason;

/* For logs and metrics: "timed_out". */
extern const char *const REASON_NAMES[REASON_COUNT];

/* Which commands someone may give: each rank has those of the ranks before it. The numbers are on
 * the wire. */
typedef enum {
    RANK_PLAYER,
    RANK_MODERATOR,
    RANK_ADMIN,
    RANK_CONSOLE, /* the server's terminal and its admin socket; never a player's */
    RANK_COUNT
} Rank;

extern const char *const RANK_NAMES[RANK_COUNT];
