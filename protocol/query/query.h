/* Quake 3's getinfo and getstatus, which server monitors and browsers speak. No I/O. */
#pragma once

#include "protocol/datagram/socket.h"
#include "protocol/messages/terms.h"

enum {
    QUERY_CHALLENGE_SIZE = 65,
    QUERY_WORD_SIZE = 32,
};

typedef struct {
    bool wants_players;                   /* getstatus, rather than getinfo */
    char challenge[QUERY_CHALLENGE_SIZE]; /* comes back in the reply; may be empty */
} Query;

typedef struct {
    char name[NAME_SIZE];
    char map[QUERY_WORD_SIZE];
    char mode[QUERY_WORD_SIZE];
    char version[QUERY_WORD_SIZE];
    char rules[QUERY_WORD_SIZE];      /* the set's name; empty if the server does not say */
    char ship_class[QUERY_WORD_SIZE]; /* likewise, or if max_cost is no class's limit */
    uint32_t max_cost, max_parts;     /* of a player's ship; 0 if the server does not say */
    uint32_t protocol;
    uint32_t instance; /* random: tells one server at two addresses from two servers */
    uint32_t people;
    uint32_t bots;
    uint32_t max_players;
    bool needs_password;
    bool has_teams;
} ServerInfo;

typedef struct {
    const char *name;
    uint32_t score;
    uint32_t ping_ms; /* 0 marks a bot */
} QueryPlayer;

/* A whole datagram, which begins with four bytes of FF. */
typedef struct {
    uint8_t bytes[MAX_DATAGRAM_SIZE];
    size_t size;
} QueryPacket;

QueryPacket query_write(const Query *query);

/* False if it is no query. */
bool query_read(Bytes datagram, Query *query);

/* Lists as many of the players as fit, if the query wants them. The format has no escapes, so its
 * own marks in a name become look-alikes. */
QueryPacket query_write_reply(const Query *query, const ServerInfo *info,
                              const QueryPlayer *players, size_t player_count);

/* False unless it is a Dogfight server's reply to getinfo. */
bool query_read_info(Bytes datagram, ServerInfo *info, char challenge[QUERY_CHALLENGE_SIZE]);
